//! How hard enemies are.

/// The player's choice. It changes how enemies fight, and not where or how many they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Enemies are slower to strike, and hurt less.
    Easy,
    /// As the table of kinds has them.
    #[default]
    Normal,
    /// They are quicker, and hurt more.
    Hard,
}

impl Difficulty {
    /// From the easiest up.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// In the menu and the settings file.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// What a blow of the table's `damage` takes from the player.
    pub(super) fn damage(self, damage: u32) -> u32 {
        damage * [60, 100, 150][self as usize] / 100
    }

    /// How long an enemy takes over what the table gives it `seconds` for.
    pub(super) fn time(self, seconds: f64) -> f64 {
        seconds * [1.2, 1.0, 0.8][self as usize]
    }
}
