//! The words that pupils propose, and those that the teacher has accepted.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Class;
use crate::ids::PersonId;
use crate::protocol::Refusal;
use crate::words::{Word, WordSet};

/// How many of one pupil's words may wait for the teacher.
const MAX_WAITING: usize = 3;
const MAX_ACCEPTED: usize = 1000;

/// This is a stored format.
#[derive(Serialize, Deserialize)]
pub(super) struct Proposal {
    person: PersonId,
    word: Word,
}

impl Class {
    pub fn accepted_words(&self) -> Arc<WordSet> {
        self.head.accepted.clone()
    }

    /// The words that wait for the teacher, oldest first.
    pub fn proposed_words(&self) -> Vec<Word> {
        let mut words = Vec::new();
        for proposal in &self.head.proposals {
            if !words.contains(&proposal.word) {
                words.push(proposal.word);
            }
        }
        words
    }

    pub fn may_propose(&self, person: PersonId) -> bool {
        let waiting = self.head.proposals.iter().filter(|proposal| proposal.person == person);
        let muted = self.pupil_who_is(person).is_some_and(|(_, pupil)| pupil.muted);
        waiting.count() < MAX_WAITING && !muted
    }

    /// Returns false if this person's proposal of the word is waiting already.
    pub fn propose(&mut self, person: PersonId, word: Word) -> bool {
        let is_new = self
            .head
            .proposals
            .iter()
            .all(|earlier| (earlier.person, earlier.word) != (person, word));
        if is_new {
            self.head.proposals.push(Proposal { person, word });
        }
        is_new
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

    /// Accepts any word, or rejects one that was proposed or accepted. Returns who proposed it.
    pub fn judge(&mut self, word: Word, accepted: bool) -> Result<Vec<PersonId>, Refusal> {
        let mut words = self.head.accepted.words().to_vec();
        if accepted && words.len() >= MAX_ACCEPTED {
            return Err(Refusal::NoMoreProposals);
        }
        let judged = self.head.proposals.extract_if(.., |proposal| proposal.word == word);
        let proposers: Vec<_> = judged.map(|proposal| proposal.person).collect();
        if !accepted && proposers.is_empty() && !words.contains(&word) {
            return Err(Refusal::NotProposed { word });
        }
        words.retain(|other| *other != word);
        if accepted {
            words.push(word);
        }
        self.head.accepted = Arc::new(words.into());
        Ok(proposers)
    }
}
