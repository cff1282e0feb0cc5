//! What a teacher is told of a list that was read.

use serde::Serialize;

use super::Material;
use crate::words::files::Skipped;
use crate::words::{Question, Word};

/// What was understood of a teacher's words or questions.
#[derive(Clone, Debug, Serialize)]
pub struct Lesson {
    pub material: Material,
    pub total: usize,
    /// The first entries, of whichever kind the material has.
    pub words: Vec<Word>,
    pub questions: Vec<Question>,
    pub skipped: Vec<Skipped>,
    pub skipped_total: usize,
}
