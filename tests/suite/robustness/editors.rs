//! Every reader gives the same result however a file was saved.

use cub3d::internals::texture;

use super::samples::{self, XPM, XPM42};
use crate::support::{ROOM, Scratch, cub, faults, latin1, load, utf16};

fn ways_to_save(text: &str) -> [(&'static str, Vec<u8>); 10] {
    let (windows, unended) = (text.replace('\n', "\r\n"), text.trim_end());
    [
        ("CRLF", windows.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("a byte-order mark", format!("\u{feff}{windows}").into()),
        ("UTF-16", utf16(&windows)),
        ("big-endian UTF-16", utf16(text).chunks(2).flat_map(|it| [it[1], it[0]]).collect()),
        ("Latin-1", latin1(text)),
        ("no final newline", unended.into()),
        ("blank lines at the end", format!("{text}\n \n").into()),
        ("Ctrl-Z on its own line", format!("{windows}\x1a").into()),
        ("Ctrl-Z on the last line", format!("{unended}\x1a").into()),
    ]
}

#[test]
fn maps_read_the_same() {
    let scratch = Scratch::new();
    for (name, text) in samples::maps() {
        let read = |bytes: &[u8]| {
            let loaded = load(&scratch.write(name, bytes));
            let faults: Vec<_> = loaded.diagnostics.iter().map(|it| it.code()).collect();
            // Map Explorer itself cannot read every encoding, which is a warning.
            let faults =
                Vec::from_iter(faults.into_iter().filter(|&code| code != "original-rejects"));
            (loaded.is_ok(), faults, loaded.map.map(|map| map.model.json()))
        };
        let clean = read(text.as_bytes());
        assert!(clean.0, "{name}: {clean:?}");
        for (way, bytes) in ways_to_save(&text) {
            assert_eq!(read(&bytes), clean, "{name} with {way}");
        }
    }
}

#[test]
fn pictures_read_the_same() {
    for (way, bytes) in [XPM, XPM42].into_iter().flat_map(ways_to_save) {
        let picture = texture::decode(&bytes).expect(way);
        assert_eq!(picture.pixels(), [0xffff_0000, 0xff00_00ff], "{way}");
    }
}

#[test]
fn a_texture_with_an_accent_is_found_in_any_encoding() {
    let text = cub(ROOM).replace("w.xpm", "é.xpm");
    let with_stray_byte = [b"\xef\xbb\xbf# caf\xe9\n", text.as_bytes()].concat();
    let ways =
        ways_to_save(&text).into_iter().chain([("a mark and a stray byte", with_stray_byte)]);
    for (way, bytes) in ways {
        let scratch = Scratch::with_map(bytes);
        scratch.write("é.xpm", XPM);
        assert_eq!(load(&scratch.path("a.cub")).diagnostics, [], "{way}");
    }
}

#[test]
fn utf16_without_a_mark_is_named_as_not_text() {
    assert_eq!(faults(utf16(&cub(ROOM)).split_off(2), ""), ["error not-text"]);
}

#[test]
fn a_prototype_with_an_accent_is_found_in_any_encoding() {
    let map = "[ProtoMap]\nSize = 9 9\n[Item]\n$Proto = café\nHex = 3 4\n";
    let protos = "[ProtoItem]\n$Name = café\n";
    for ((way, map), (_, protos)) in ways_to_save(map).into_iter().zip(ways_to_save(protos)) {
        let scratch = Scratch::new();
        scratch.write("a.foitem", protos);
        let loaded = load(&scratch.write("maps/a.fomap", map));
        assert!(loaded.diagnostics.iter().all(|it| !it.code().contains("proto")), "{way}");
    }
}
