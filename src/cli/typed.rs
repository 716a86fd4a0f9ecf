//! The user's own words on the command line, for the commands that are suggested to them.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::Path;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::text::{is_unprintable, printable, shell_word};

/// Those flags of `A` that were given, each after a space. It adds no flag of its own.
#[derive(Debug)]
pub struct TypedFlags<A>(String, PhantomData<A>);

impl<A> TypedFlags<A> {
    /// A command for one map with these flags, and then some more. Nothing if the map's path cannot
    /// be printed as it is.
    pub fn command(&self, start: &str, more: &str, map: &Path) -> Option<String> {
        Some(format!("{start}{}{more} {}", self.0, path_word(map)?))
    }
}

/// The whole command line again, with one more flag.
pub fn again_with(flag: &str) -> Option<String> {
    let mut words: Vec<String> =
        std::env::args_os().skip(1).map(|it| word(&it)).collect::<Option<_>>()?;
    words.insert(words.iter().position(|word| word == "--").unwrap_or(words.len()), flag.into());
    Some(format!("cub3d {}", words.join(" ")))
}

/// A path as one word of a command, which is not taken for a flag. Nothing if it cannot be printed.
pub fn path_word(path: &Path) -> Option<String> {
    let path = if path.to_str()?.starts_with('-') { &Path::new(".").join(path) } else { path };
    word(path.as_os_str())
}

fn word(text: &OsStr) -> Option<String> {
    text.to_str().filter(|text| !text.contains(is_unprintable)).map(shell_word)
}

impl<A: Args> FromArgMatches for TypedFlags<A> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = String::new();
        for flag in A::augment_args(Command::new("")).get_arguments() {
            let id = flag.get_id().as_str();
            let is_typed = matches.value_source(id) == Some(ValueSource::CommandLine);
            for value in matches.get_raw(id).filter(|_| is_typed).into_iter().flatten() {
                flags += &format!(" --{}", flag.get_long().unwrap_or(id));
                if flag.get_action().takes_values() {
                    flags += &format!(" {}", shell_word(&printable(&value.to_string_lossy())));
                }
            }
        }
        Ok(Self(flags, PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl<A: Args> Args for TypedFlags<A> {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
