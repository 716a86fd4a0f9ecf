//! `cub3d convert` on textures.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, RgbaImage};

use crate::support::Scratch;

/// Three columns and two rows that are alike under no flip.
fn sample() -> RgbImage {
    let (red, green, blue) = ([255, 0, 0], [0, 255, 0], [0, 0, 255]);
    RgbImage::from_raw(3, 2, [red, green, blue, blue, blue, red].concat()).unwrap()
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Converts a file to PNG. Asserts that going by way of XPM gives the same picture.
fn converted(name: &str, bytes: impl AsRef<[u8]>) -> RgbaImage {
    let scratch = Scratch::new();
    scratch.write(name, bytes);
    scratch.run(&format!("convert {name} -o out.png")).exits(0);
    scratch.run(&format!("convert {name} -o out.xpm")).exits(0);
    assert!(scratch.read("out.xpm").starts_with(b"/* XPM */"));
    assert_eq!(scratch.picture("out.xpm"), scratch.picture("out.png"));
    image::open(scratch.path("out.png")).unwrap().into_rgba8()
}

#[track_caller]
fn assert_is_sample(picture: RgbaImage) {
    assert_eq!(picture, image::DynamicImage::from(sample()).into_rgba8());
}

#[test]
fn xpm() {
    let text = r##"/* XPM */ static char *a[] = {
        "3 2 3 2", "rr c #F00", /* a "quoted" comment */ "g  c Green", "\b m black c #00000000FFFF",
        "rrg \b", "\b\brr" };"##;
    assert_is_sample(converted("in.xpm", text));
}

#[test]
fn xpm42() {
    let text = "!XPM42\n3 2 3 1 c\nr #FF0000FF\ng #00FF00FF\nb #0000FFFF\nrgb\nbbr\n";
    assert_is_sample(converted("in.xpm42", text));
}

#[test]
fn png() {
    assert_is_sample(converted("in.png", encoded(&sample(), ImageFormat::Png)));
}

#[test]
fn bmp() {
    assert_is_sample(converted("in.bmp", encoded(&sample(), ImageFormat::Bmp)));
}

#[test]
fn jpeg() {
    let colour = [200, 100, 50];
    let source = RgbImage::from_pixel(16, 9, Rgb(colour));
    let picture = converted("in.jpg", encoded(&source, ImageFormat::Jpeg));
    assert_eq!(picture.dimensions(), (16, 9));
    for pixel in picture.pixels() {
        assert!(colour.iter().zip(pixel.0).all(|(a, b)| a.abs_diff(b) <= 4), "{pixel:?}");
    }
}

#[test]
fn a_picture_is_recognised_by_its_content() {
    assert_is_sample(converted("in.xpm", encoded(&sample(), ImageFormat::Png)));
}

#[test]
fn none_is_transparent_and_an_undefined_code_is_black() {
    let picture = converted("in.xpm", r#""2 1 1 1", ". c None", ".?""#);
    assert_eq!((picture[(0, 0)][3], picture[(1, 0)].0), (0, [0, 0, 0, 255]));
}

#[test]
fn a_corrupt_picture_exits_1_and_writes_nothing() {
    let scratch = Scratch::new();
    let png = encoded(&sample(), ImageFormat::Png);
    for bytes in [b"", &png[..40], br#""99999 99999 1 1", "a c red""#] {
        scratch.write("in.xpm", bytes);
        scratch.run("convert in.xpm -o out.png").exits(1).says("in.xpm");
        assert!(!scratch.path("out.png").exists());
    }
}
