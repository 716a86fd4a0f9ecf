//! What a picture file is like beyond its pixels.

/// What may trip up another program, or show that a picture is not as its author meant.
#[derive(Clone, Debug)]
pub struct Quirks {
    /// What the bytes are, such as "PNG". A sound file has this as its extension.
    pub format: &'static str,
    /// Whether some colour of an XPM has no value for colour screens.
    pub lacks_c_key: bool,
    /// The first colour of an XPM that could not be read.
    pub unknown_colour: Option<String>,
}

impl Quirks {
    /// Those of a sound file in this format.
    pub(super) fn of(format: &'static str) -> Self {
        Self { format, lacks_c_key: false, unknown_colour: None }
    }

    /// Why MiniLibX or MLX42 would not load the file, which they take to be what its extension says.
    pub fn refusal(&self, extension: &str) -> Option<String> {
        if !self.format.eq_ignore_ascii_case(extension) {
            return Some(format!("it is named .{extension}, but is {}", self.format));
        }
        self.lacks_c_key.then(|| "its colours have no `c` key".into())
    }

    /// What to warn of, if some of the picture has been left black.
    pub fn warning(&self) -> Option<String> {
        let name = self.unknown_colour.as_ref()?;
        Some(format!("The picture's colour `{name}` is unknown, and is drawn black"))
    }
}
