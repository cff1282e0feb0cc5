//! The words and questions that the server has, and what each table gets of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::class::Class;
use crate::config::Config;

use crate::protocol::{Material, Refusal};
use crate::session::{TableWords, Terms};
use crate::words::{Blocklist, Language, Lexicon, Library, List, WordSet, built_in_questions};

/// How many files' names a refusal lists.
const NAMES_SHOWN: usize = 20;

pub struct Vocabulary {
    pub blocked: Arc<Blocklist>,
    pub library: Library,
    /// The words that the operator accepted for the whole server.
    pub accepted: Arc<WordSet>,
}

impl Vocabulary {
    pub fn new(config: &Config, library: Library) -> Vocabulary {
        Vocabulary { blocked: blocklist(config), library, accepted: Arc::default() }
    }

    pub fn reload(&mut self, config: &Config, library: Library) {
        self.blocked = blocklist(config);
        self.library = library;
    }

    pub fn lexicon(&self, language: Language, class: Option<&Class>) -> Lexicon {
        let lesson =
            class.and_then(|class| class.lesson_words(&self.library)).map(|list| list.words());
        let extras = [Some(self.accepted.clone()), class.map(Class::accepted_words), lesson];
        extras
            .into_iter()
            .flatten()
            .fold(Lexicon::new(language, self.blocked.clone()), Lexicon::with)
    }

    /// A file that has gone since the table was opened is done without.
    pub fn table_words(&self, terms: &Terms, class: Option<&Class>) -> TableWords {
        let list = terms.words.as_ref().and_then(|name| self.library.lists.get(name).cloned());
        let set =
            terms.questions.as_ref().and_then(|name| self.library.questions.get(name).cloned());
        let set = set.or_else(|| class?.lesson_questions(&self.library));
        TableWords {
            lesson_turn: 0,
            lesson: list
                .clone()
                .or_else(|| class?.lesson_words(&self.library))
                .map(|list| list.words()),
            lexicon: list
                .iter()
                .map(|list| list.words())
                .fold(self.lexicon(terms.language, class), Lexicon::with),
            questions: set.map_or_else(built_in_questions, |set| set.questions()),
        }
    }

    pub fn list(&self, name: &str) -> Result<&Arc<List>, Refusal> {
        in_library(&self.library.lists, name, Material::Words)
    }

    pub fn question_set(&self, name: &str) -> Result<&Arc<List>, Refusal> {
        in_library(&self.library.questions, name, Material::Questions)
    }
}

fn blocklist(config: &Config) -> Arc<Blocklist> {
    Arc::new(Blocklist::new(config.block_words, &config.blocked_words))
}

fn in_library<'a, T>(
    files: &'a BTreeMap<String, T>,
    name: &str,
    material: Material,
) -> Result<&'a T, Refusal> {
    let known = || files.keys().take(NAMES_SHOWN).cloned().collect();
    files.get(name).ok_or_else(|| Refusal::NoSuchFile { material, known: known() })
}
