//! A class's own words and questions, and the words that its pupils propose.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Class, LESSON_KEY};
use crate::ids::PersonId;
use crate::protocol::Refusal;

use crate::words::{Library, List, Word, WordSet};

/// How many of one pupil's words may wait for the teacher.
const MAX_WAITING: usize = 3;
const MAX_ACCEPTED: usize = 1000;

/// This is a stored format.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lesson {
    pub words: Option<Source>,
    pub questions: Option<Source>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The name of a file that the server has loaded.
    File(String),
    Pasted(Arc<List>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Proposal {
    person: PersonId,
    word: Word,
}

impl Class {
    pub fn change_lesson(&mut self, change: impl FnOnce(&mut Lesson)) {
        change(&mut self.lesson);
        self.unsaved.push(self.part(LESSON_KEY.to_owned(), &self.lesson));
    }

    pub fn lesson_words(&self, library: &Library) -> Option<Arc<List>> {
        match self.lesson.words.as_ref()? {
            Source::File(name) => library.lists.get(name).cloned(),
            Source::Pasted(words) => Some(words.clone()),
        }
    }

    pub fn lesson_questions(&self, library: &Library) -> Option<Arc<List>> {
        match self.lesson.questions.as_ref()? {
            Source::File(name) => library.questions.get(name).cloned(),
            Source::Pasted(questions) => Some(questions.clone()),
        }
    }

    pub fn accepted_words(&self) -> Arc<WordSet> {
        self.accepted.clone()
    }

    /// The words that wait for the teacher, oldest first.
    pub fn proposed_words(&self) -> Vec<Word> {
        let mut words = Vec::new();
        for proposal in &self.head.proposals {
            words.extend((!words.contains(&proposal.word)).then_some(proposal.word));
        }
        words
    }

    pub fn may_propose(&self, person: PersonId) -> bool {
        let waiting = self.head.proposals.iter().filter(|proposal| proposal.person == person);
        let muted = self.pupil_who_is(person).is_some_and(|(_, pupil)| pupil.muted);
        waiting.count() < MAX_WAITING && !muted
    }

    pub fn propose(&mut self, person: PersonId, word: Word) {
        let proposals = &mut self.head.proposals;
        proposals.retain(|earlier| (earlier.person, earlier.word) != (person, word));
        proposals.push(Proposal { person, word });
    }

    /// Hands a pupil's words to whoever has taken their place.
    pub fn pass_proposals(&mut self, former: PersonId, heir: PersonId) {
        let theirs = self.head.proposals.iter_mut().filter(|proposal| proposal.person == former);
        theirs.for_each(|proposal| proposal.person = heir);
    }

    /// Drops what someone who is leaving the class has proposed.
    pub fn withdraw_proposals(&mut self, person: PersonId) {
        self.head.proposals.retain(|proposal| proposal.person != person);
    }

    /// Accepts a word, proposed or not, or rejects one, accepted before or not.
    /// Returns who proposed it.
    pub fn judge(&mut self, word: Word, accepted: bool) -> Result<Vec<PersonId>, Refusal> {
        let mut words = self.accepted.words().to_vec();
        if accepted && words.len() >= MAX_ACCEPTED {
            return Err(Refusal::NoMoreProposals);
        }
        let judged = self.head.proposals.extract_if(.., |proposal| proposal.word == word);
        let proposers: Vec<_> = judged.map(|proposal| proposal.person).collect();
        if !accepted && proposers.is_empty() && !words.contains(&word) {
            return Err(Refusal::NotProposed { word });
        }
        words.retain(|other| *other != word);
        words.extend(accepted.then_some(word));
        self.head.accepted = words.into();
        self.accepted = Arc::new(self.head.accepted.clone());
        Ok(proposers)
    }
}
