//! Agreeing to play again, and the table that comes of it.

use super::{Chair, Header, News, Policy, Table, Terms, option_names};
use crate::ids::{GameId, PersonId};
use crate::protocol::{Notice, Refusal};
use crate::rules::{Options, Study};

impl Table {
    /// Asks for a rematch of a finished game.
    pub fn offer_rematch(&mut self, person: PersonId) -> Result<(), Refusal> {
        let player = self.name_of(person).ok_or(Refusal::OnlyWatching)?;
        let offered = |yours| Notice::RematchOffered { player: player.clone(), yours };
        let is_new = !self.rematch_offers.contains(&person);
        if is_new {
            self.rematch_offers.push(person);
        }
        if is_new && !self.all_want_rematch() {
            self.news.push(News::TellApart {
                person,
                theirs: offered(true),
                others: offered(false),
            });
        }
        Ok(())
    }

    /// Changes the game's own options for the rematch. Those who have asked for
    /// another rematch must ask again, so [`Table::offer_rematch`] follows this.
    pub fn change_rematch(&mut self, changes: &[(String, String)]) -> Result<(), Refusal> {
        if changes.is_empty() {
            return Ok(());
        }
        let terms = self.changed_terms(changes)?;
        terms.deal(&self.base_words, &[], 0, &[], &Study::default())?;
        if terms.options != self.rematch_terms().options {
            self.rematch_offers.clear();
            self.rematch_options = Some(Box::new(terms.options));
        }
        Ok(())
    }

    /// This game's terms outside any round, with some of its own options changed.
    pub fn changed_terms(&self, changes: &[(String, String)]) -> Result<Terms, Refusal> {
        let mut terms = self.terms().clone();
        terms.options.leave_round();
        for (name, value) in changes {
            let (name, value) = option_names::in_english(name, value);
            terms.options.set(&name, &value)?;
        }
        terms.options.check_outside_round()?;
        Ok(terms)
    }

    /// What a rematch would be played on.
    pub(super) fn rematch_terms(&self) -> Terms {
        let mut terms = self.terms().clone();
        if let Some(options) = &self.rematch_options {
            terms.options = Options::clone(options);
        }
        terms.options.leave_round();
        terms
    }

    /// Whether every player who is still here has asked for one.
    pub fn all_want_rematch(&self) -> bool {
        let agrees =
            |person| self.rematch_offers.contains(person) || self.seats_of(*person).is_empty();
        !self.rematch_offers.is_empty() && self.attending.iter().all(agrees)
    }

    /// The waiting table of a rematch. It has the words added here, and those
    /// who are still here, beginning with the next player.
    pub fn rematch(&mut self, id: GameId, seed: u64) -> Table {
        self.rematch_offers.clear();
        let header = Header {
            terms: self.rematch_terms(),
            name: self.header.name.clone(),
            policy: Policy { graded: false, ..self.header.policy },
            seed,
            chairs: Vec::with_capacity(self.chairs().len()),
            carried: self.added_words().collect(),
            has_unvoted_word: self.header.has_unvoted_word || self.history.has_unvoted_word,
            setup: None,
        };
        let mut table = Table::from_header(id, self.class, header, self.base_words.clone());
        let in_turn = self.chairs().iter().cycle().skip(1).take(self.chairs().len());
        for chair in in_turn.filter(|c| c.keyboard().is_none_or(|p| self.attending.contains(&p))) {
            table.sit(Chair::new(chair.name.clone(), chair.player));
        }
        self.attending.iter().for_each(|person| table.attend(*person));
        table
    }
}
