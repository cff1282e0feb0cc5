//! Opening a table, and who sits, watches, comes and goes there.

use std::sync::Arc;

use super::{Chair, Header, History, Player, Policy, Table, TableWords, Terms};
use crate::ids::{ClassId, GameId, PersonId};
use crate::people::{Name, Strength};
use crate::protocol::{Notice, Refusal};
use crate::rules::{Deal, Game, PerSeat, Seats, Setup, Study};

impl Terms {
    /// Deals a game for these chairs, avoiding the `recent` questions.
    pub fn deal(
        &self,
        words: &TableWords,
        chairs: &[Chair],
        seed: u64,
        recent: &[u32],
        study: &Study,
    ) -> Result<Setup, Refusal> {
        let bots = (0..chairs.len()).filter(|&seat| chairs[seat].bot().is_some()).collect();
        let seats = chairs.len().max(*self.kind().seats().start());
        let deal = Deal {
            seats,
            bots,
            seed,
            lexicon: &words.lexicon,
            questions: &words.questions,
            recent,
            lesson: words.lesson_words(),
            lesson_dealt: words.lesson_turn.saturating_mul(self.players),
            study,
        };
        Ok(Setup::deal(&self.options, &deal)?)
    }
}

impl Table {
    /// A table with nobody at it yet. Tables with one `seed` get one deal.
    pub fn open(
        id: GameId,
        class: Option<ClassId>,
        terms: Terms,
        name: Option<String>,
        policy: Policy,
        seed: u64,
        words: TableWords,
    ) -> Table {
        let header = Header {
            chairs: Vec::with_capacity(terms.players),
            terms,
            name: name.map(Into::into),
            policy,
            seed,
            carried: Vec::new(),
            has_unvoted_word: false,
            setup: None,
        };
        Table::from_header(id, class, header, Arc::new(words))
    }

    pub(super) fn from_header(
        id: GameId,
        class: Option<ClassId>,
        header: Header,
        base_words: Arc<TableWords>,
    ) -> Table {
        let mut table = Table {
            id,
            class,
            game: header.setup.as_ref().map(Game::new),
            header,
            words: Arc::clone(&base_words),
            base_words,
            attending: PerSeat::new(),
            history: History::default(),
            clock: Default::default(),
            vote: None,
            paused: false,
            rematch_offers: Vec::new(),
            rematch_options: None,
            news: Vec::new(),
        };
        table.gather_words();
        table
    }

    pub fn is_full(&self) -> bool {
        self.chairs().len() >= self.terms().players
    }

    pub fn can_start(&self) -> bool {
        self.terms().kind().seats().contains(&self.chairs().len())
    }

    /// Adds a chair to a waiting table. The caller then starts it or saves it.
    pub fn sit(&mut self, mut chair: Chair) {
        let is_free =
            |name: &Name| self.chairs().iter().all(|other| other.name.key() != name.key());
        chair.name = chair.name.or_numbered(is_free);
        if let Some(person) = chair.keyboard() {
            self.attend(person);
        }
        self.header.chairs.reserve_exact(1);
        self.header.chairs.push(chair);
    }

    /// Gives a person's seat twice the time for a turn, and hints. It is saved
    /// when the game starts.
    pub fn set_support(&mut self, person: PersonId) {
        for chair in &mut self.header.chairs {
            chair.support |= chair.player == Player::Person(person);
        }
    }

    /// Starts the game with those who are seated, and returns its question's topic.
    pub fn start(
        &mut self,
        strengths: &[(PersonId, Strength)],
        recent: &[u32],
        study: &Study,
    ) -> Result<Option<u32>, Refusal> {
        let header = &mut self.header;
        let setup =
            header.terms.deal(&self.base_words, &header.chairs, header.seed, recent, study)?;
        for chair in &mut header.chairs {
            let own = strengths.iter().find(|(id, _)| chair.player == Player::Person(*id));
            chair.strength = own.map(|(_, strength)| *strength);
        }
        let topic = setup.topic();
        self.game = Some(Game::new(&setup));
        header.setup = Some(setup);
        self.save();
        self.tell(Notice::Started {
            game: self.id,
            kind: self.terms().kind(),
            players: self.names(),
            clock: self.turn_seconds(),
        });
        Ok(topic)
    }

    pub fn names(&self) -> Vec<Name> {
        self.chairs().iter().map(|chair| chair.name.clone()).collect()
    }

    /// The seats that are, or were, played from this person's keyboard.
    pub fn seats_of(&self, person: PersonId) -> Seats {
        self.seats_where(|chair| chair.keyboard() == Some(person))
    }

    pub(super) fn seats_where(&self, wanted: impl Fn(&Chair) -> bool) -> Seats {
        let chairs = self.chairs().iter().enumerate();
        chairs.filter(|(_, chair)| wanted(chair)).map(|(seat, _)| seat).collect()
    }

    /// Whether the person has a seat in a game that has not ended.
    pub fn holds(&self, person: PersonId) -> bool {
        !self.is_over() && self.chairs().iter().any(|chair| chair.holder() == Some(person))
    }

    pub fn watchers(&self) -> usize {
        self.attending.iter().filter(|person| self.seats_of(**person).is_empty()).count()
    }

    pub(super) fn is_away(&self, chair: &Chair) -> bool {
        chair.holder().is_some_and(|person| !self.attending.contains(&person))
    }

    /// Whether nobody who has a seat is connected.
    pub fn is_deserted(&self) -> bool {
        !self
            .chairs()
            .iter()
            .filter_map(Chair::holder)
            .any(|person| self.attending.contains(&person))
    }

    /// Someone is here to watch or to play, and nobody needs telling.
    pub fn attend(&mut self, person: PersonId) {
        if !self.attending.contains(&person) {
            self.attending.push(person);
        }
    }

    /// Someone who was away is back in their seat. The others are told first.
    pub fn announce_return(&mut self, person: PersonId) {
        if let Some(player) = self.name_of(person) {
            self.tell(Notice::Back { player });
        }
    }

    /// Someone goes. A seat in a running game is kept, and one at a waiting
    /// table is freed.
    pub fn part(&mut self, person: PersonId) {
        self.attending.retain(|other| *other != person);
        self.rematch_offers.retain(|other| *other != person);
        let Some(player) = self.name_of(person) else {
            return;
        };
        if self.is_waiting() {
            self.header.chairs.retain(|chair| chair.keyboard() != Some(person));
            self.tell(Notice::Left { player });
        } else if self.holds(person) {
            self.tell(Notice::Away { player });
        } else if !self.rematch_offers.is_empty() {
            self.tell(Notice::RematchDeclined { player });
        }
    }

    /// The name on a person's own seat.
    pub fn name_of(&self, person: PersonId) -> Option<Name> {
        let own = self.chairs().iter().find(|chair| chair.player == Player::Person(person));
        own.map(|chair| chair.name.clone())
    }

    /// Gives a person's seats to `heir` under `name`. The heir may be the same
    /// person, and the name the same name.
    pub fn pass_seat(&mut self, person: PersonId, heir: PersonId, name: &Name) {
        let others = |chair: &&Chair| chair.player != Player::Person(person);
        let name = name.or_numbered(|name| {
            self.chairs().iter().filter(others).all(|chair| chair.name.key() != name.key())
        });
        for chair in &mut self.header.chairs {
            if chair.player == Player::Person(person) {
                chair.player = Player::Person(heir);
                chair.name = name.clone();
            } else if chair.player == Player::Friend(person) {
                chair.player = Player::Friend(heir);
            }
        }
        if !self.is_over() {
            self.save();
        }
    }
}
