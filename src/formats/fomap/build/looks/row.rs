//! What a row of the table says. The top of `looks.txt` explains each option.

use std::ops::Range;

use crate::texture::Art;
use crate::world::{Height, Paint};

/// What a map calls a thing. Each kind has rows of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Floor,
    Roof,
    Wall,
    Door,
    #[default]
    Prop,
    Critter,
}

impl Kind {
    pub const NAMES: [(&str, Self); 6] = [
        ("floor", Self::Floor),
        ("roof", Self::Roof),
        ("wall", Self::Wall),
        ("door", Self::Door),
        ("prop", Self::Prop),
        ("critter", Self::Critter),
    ];
}

/// From `walls/brick` or `walls/brick#806040`.
fn parse_paint(text: &str) -> Result<Paint, String> {
    let (name, tint) = text.split_once('#').map_or((text, None), |(a, b)| (a, Some(b)));
    let art = Art::named(name).map_err(|advice| format!("no picture `{name}`; {advice}"))?;
    let tint = tint.map(|hex| u32::from_str_radix(hex, 16)).transpose();
    Ok(Paint { art, tint: tint.map_err(|_| format!("`{text}` has a bad colour"))? })
}

/// How a prop is drawn, which follows from the folder of its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Hidden,
    Sprite(Paint),
    Ground(Paint),
    Block(Paint),
}

#[derive(Debug, Default)]
pub struct Row {
    pub kind: Kind,
    /// Nothing for a thing with no look of its own.
    pub paint: Option<Paint>,
    pub form: Form,
    pub is_unknown: bool,

    // For floors and roofs.
    pub is_outdoor: bool,
    pub is_water: bool,
    pub is_cliff: bool,
    pub ceiling: Option<Paint>,
    pub wall: Option<Paint>,
    pub rim: Option<Paint>,

    // For walls and blocks.
    pub inside: Option<Paint>,
    pub is_by_floor: bool,
    pub door: Option<Paint>,
    pub is_windowless: bool,
    pub height: Option<Height>,
    pub is_see_through: bool,

    // For sprites and other props.
    pub size: Range<f64>,
    pub unroofed: Option<f64>,
    pub lift: f64,
    pub is_on_wall: bool,
    pub is_furniture: bool,
    pub reach: i32,
    pub lit: Option<Paint>,
    pub some: Option<Paint>,
    pub across: Option<Paint>,
    pub is_boundary: bool,
}

impl Row {
    pub fn parse(kind: &str, picture: &str, options: &[&str]) -> Result<Self, String> {
        let named = Kind::NAMES.into_iter().find(|&(name, _)| name == kind);
        let (_, kind) = named.ok_or_else(|| format!("no kind `{kind}`"))?;
        let paint = (picture != "none").then(|| parse_paint(picture)).transpose()?;
        let form = match paint {
            None => Form::Hidden,
            Some(paint) if picture.starts_with("sprites/") => Form::Sprite(paint),
            Some(paint) if picture.starts_with("floors/") => Form::Ground(paint),
            Some(paint) => Form::Block(paint),
        };
        let mut row = Self { kind, paint, form, size: 1.0..1.0, reach: 1, ..Self::default() };
        options.iter().try_for_each(|option| row.set(option))?;
        Ok(row)
    }

    fn set(&mut self, option: &str) -> Result<(), String> {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        let number = |text: &str| text.parse::<f64>().map_err(|_| format!("`{key}` is no number"));
        let paint = || parse_paint(value).map(Some);
        match key {
            "unknown" => self.is_unknown = true,
            "outdoor" => self.is_outdoor = true,
            "water" => self.is_water = true,
            "cliff" => self.is_cliff = true,
            "ceiling" => self.ceiling = paint()?,
            "wall" => self.wall = paint()?,
            "rim" => self.rim = paint()?,
            "inside" => self.inside = paint()?,
            "by-floor" => self.is_by_floor = true,
            "door" => self.door = paint()?,
            "windowless" => self.is_windowless = true,
            "height" => self.height = Some(Height::new(number(value)?)),
            "see-through" => self.is_see_through = true,
            "size" => {
                let (least, most) = value.split_once("..").unwrap_or((value, value));
                self.size = number(least)?..number(most)?;
            }
            "unroofed" => self.unroofed = Some(number(value)?),
            "lift" => self.lift = number(value)?,
            "on-wall" => self.is_on_wall = true,
            "furniture" => self.is_furniture = true,
            "reach" => self.reach = number(value)? as i32,
            "lit" => self.lit = paint()?,
            "some" => self.some = paint()?,
            "across" => self.across = paint()?,
            "boundary" => self.is_boundary = true,
            _ => return Err(format!("no option `{key}`")),
        }
        Ok(())
    }
}
