//! How a command ends.

/// Why a command did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// A map has errors, which have been printed.
    Rejected,
    /// Some other input is invalid or unreadable.
    Input(String),
    /// The command line asks for something impossible.
    Usage(String),
    /// There is no display, or a result cannot be written.
    Surroundings(String),
}

pub type Outcome<T = ()> = Result<T, Failure>;
