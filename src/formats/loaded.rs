//! What comes of reading a map.

use std::any::Any;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::I64Vec2;

use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::text::Text;
use crate::world::{Hit, World};

/// A file in its own terms.
pub trait Model: Any + Debug + Send + Sync {
    /// The format's name in `info`.
    fn format(&self) -> &'static str;

    /// The `source` object of `info --json`.
    fn json(&self) -> serde_json::Value;

    /// The facts that `info` shows to people, as headings and values.
    fn facts(&self) -> Vec<(String, String)>;

    /// What the file says of a thing on one of the levels of `world`, which was built from it.
    fn identify(&self, _world: &World, _level: usize, _hit: &Hit, _text: &Text) -> Identity {
        Identity::default()
    }

    /// The size that the file asks the window to have.
    fn window_size(&self) -> Option<I64Vec2> {
        None
    }
}

/// Something in a world, in its file's own terms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// Its character, prototype or keyword; empty if cub3d invented it.
    pub name: String,
    /// The picture that the file names for it, if it names one.
    pub picture: Option<String>,
    /// The numbers of the lines that make it, of which the first puts it there.
    pub lines: Vec<usize>,
}

/// A world together with its source.
#[derive(Debug)]
pub struct LoadedMap {
    /// What is played.
    pub world: Arc<World>,
    /// What the file says.
    pub model: Box<dyn Model>,
}

impl LoadedMap {
    pub(super) fn new(world: World, model: impl Model) -> Self {
        Self { world: Arc::new(world), model: Box::new(model) }
    }

    /// The source model, if the map is of that format.
    pub fn model_as<M: Model>(&self) -> Option<&M> {
        (self.model.as_ref() as &dyn Any).downcast_ref()
    }
}

/// A map file, its faults, and whatever could be made of it.
#[derive(Debug)]
pub struct Loaded {
    /// The map file.
    pub path: PathBuf,
    /// Its text; empty if it could not be read.
    pub text: Text,
    /// Its faults, errors first.
    pub diagnostics: Vec<Diagnostic>,
    /// If it has no errors, the codes that `--strict` would fail it with.
    pub strict_failures: Vec<Code>,
    /// There may be a map despite errors, and there always is without them.
    pub map: Option<LoadedMap>,
    /// Every file whose change or appearance could change the result, the map included.
    pub inputs: Vec<PathBuf>,
}

impl Loaded {
    /// Whether the map has no errors.
    pub fn is_ok(&self) -> bool {
        self.count(Severity::Error) == 0
    }

    /// The faults that reject it.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|fault| fault.severity == Severity::Error)
    }

    /// The number of faults of one severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|fault| fault.severity == severity).count()
    }

    /// The note that gives the guessed legend, if anything was guessed.
    pub fn guess(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|fault| fault.code == Code::Guess)
    }

    pub(super) fn refused(path: &Path, fault: Diagnostic) -> Self {
        Self {
            path: path.to_owned(),
            text: String::new().into(),
            diagnostics: vec![fault],
            strict_failures: Vec::new(),
            map: None,
            inputs: vec![path.to_owned()],
        }
    }
}
