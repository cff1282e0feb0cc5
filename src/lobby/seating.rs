//! Getting people to tables: pairing, joining and watching.

use rand::Rng;

use super::Lobby;
use super::line::Handled;
use crate::bots::Level;
use crate::class::FREE_PLAY;
use crate::config::reaches;
use crate::ids::{ConnId, GameId, PersonId};
use crate::protocol::{GameRequest, Notice, Place, Refusal};
use crate::rules::{Kind, Study};
use crate::session::{Chair, Player, Policy, Table, TableRequest, Terms};
use crate::words::Language;

impl Lobby {
    pub(super) fn play(&mut self, conn: ConnId, order: &GameRequest) -> Handled {
        let person = self.free_to_move(conn)?;
        let order = self.read_order(conn, order, false)?;
        Ok(self.seat_by_order(person, order)?)
    }

    /// The person on a connection, unless a running game holds them.
    pub(super) fn free_to_move(&self, conn: ConnId) -> Result<PersonId, Refusal> {
        match self.place(conn) {
            Place::Playing(_) => Err(Refusal::AlreadyPlaying),
            _ => Ok(self.named(conn)?.id),
        }
    }

    /// Reads the options, and makes sure that such a game can be dealt.
    pub(super) fn read_order(
        &self,
        conn: ConnId,
        order: &GameRequest,
        round: bool,
    ) -> Result<TableRequest, Refusal> {
        let class = self.named(conn)?.class;
        let mut order = TableRequest::read(order, self.terminal(conn).language, round)?;
        order.here.iter().try_for_each(|name| self.read_name(name).map(drop))?;
        if order.name.as_ref().is_some_and(|name| self.vocabulary.blocked.forbids_name(name)) {
            return Err(Refusal::NameNotAllowed);
        }
        let terms = &mut order.terms;
        if let Some(name) = &terms.words {
            self.vocabulary.list(name)?;
        }
        if let Some(name) = &terms.questions {
            self.vocabulary.question_set(name)?;
        }
        let can_deal = |terms: &Terms| {
            terms.deal(&self.table_words(terms, class), &[], 0, &[], &Study::default()).map(drop)
        };
        // A teacher's questions or words may all be in another language.
        if let Err(refusal) = can_deal(terms) {
            let has_material =
                class.is_some() || terms.words.is_some() || terms.questions.is_some();
            let suits = |language: &Language| {
                can_deal(&Terms { language: *language, ..terms.clone() }).is_ok()
            };
            let language = Language::ALL.into_iter().find(suits);
            terms.language =
                language.filter(|_| has_material && !order.chose_language).ok_or(refusal)?;
        }
        Ok(order)
    }

    pub(super) fn seat_by_order(
        &mut self,
        id: PersonId,
        order: TableRequest,
    ) -> Result<(), Refusal> {
        let class = self.person(id)?.class;
        let starts_alone = !order.here.is_empty() || !order.bots.is_empty();
        let fits = |game: &GameId| self.table(*game).is_ok_and(|t| t.terms().matches(&order.terms));
        let oldest = self.room(class).waiting_named(order.name.as_deref()).find(fits);
        if let Some(game) = oldest.filter(|_| !starts_alone) {
            return self.take_seat(id, game);
        }
        if !order.bots.is_empty() {
            self.check_backlog()?;
        }
        self.make_room(1)?;
        let policy = if class.is_some() { FREE_PLAY } else { Policy::default() };
        let seed = self.deals.next_u64();
        let mut table = self.new_table(class, order.terms, order.name, policy, seed);
        table.sit(Chair::new(self.person(id)?.name.clone(), Player::Person(id)));
        for name in order.here {
            table.sit(Chair::new(name, Player::Friend(id)));
        }
        for level in order.bots {
            table.sit(Chair::for_bot(level, table.chairs()));
        }
        let game = self.set_table(table);
        self.start_if_full(game);
        Ok(())
    }

    pub(super) fn place_at(&mut self, id: PersonId, game: GameId) {
        let watches = self.table(game).is_ok_and(|table| !table.holds(id));
        let Some(person) = self.people.get_mut(&id) else {
            return;
        };
        person.table = Some(game);
        if let Some(conn) = person.conn {
            self.set_dialogue(conn, None);
            self.change_link(conn, |link| link.watching = watches.then_some(game));
        }
    }

    fn take_seat(&mut self, id: PersonId, game: GameId) -> Result<(), Refusal> {
        if self.table(game)?.holds(id) {
            if let Some(conn) = self.conn_of(id) {
                self.show_screen(conn);
            }
            return Ok(());
        }
        self.step_away(id);
        self.add_chair(game, Chair::new(self.person(id)?.name.clone(), Player::Person(id)));
        Ok(())
    }

    fn add_chair(&mut self, game: GameId, chair: Chair) {
        let person = chair.keyboard();
        self.tell_table(game, &Notice::Joined { player: chair.name.clone() }.into());
        self.change_table(game, |table| table.sit(chair));
        if let Some(person) = person {
            self.place_at(person, game);
        }
        self.start_if_full(game);
    }

    fn start_if_full(&mut self, game: GameId) {
        if self.table(game).is_ok_and(Table::is_full) {
            self.start_table(game, &[]);
        } else {
            self.change_table(game, Table::save);
            self.show_waiting(game);
        }
    }

    /// A table in the person's room, by its number or else its name.
    fn find_table(
        &self,
        id: PersonId,
        called: &str,
        running_first: bool,
    ) -> Result<&Table, Refusal> {
        let class = self.person(id)?.class;
        let waiting = self.room(class).waiting_named(Some(called)).next();
        let running = self.room(class).running_named(called).next();
        let named = if running_first { running.or(waiting) } else { waiting.or(running) };
        let numbered = called.trim_start_matches('#').parse().ok().map(GameId);
        let candidates = numbered.into_iter().chain(named);
        candidates
            .filter_map(|game| self.table(game).ok())
            .find(|table| table.class == class)
            .ok_or(Refusal::NoSuchTable)
    }

    pub(super) fn join(&mut self, conn: ConnId, called: &str) -> Handled {
        let id = self.free_to_move(conn)?;
        let table = self.find_table(id, called, false)?;
        if !table.is_waiting() {
            Err(Refusal::TableStarted)?;
        }
        Ok(self.take_seat(id, table.id)?)
    }

    pub(super) fn watch(&mut self, conn: ConnId, called: &str) -> Handled {
        let id = self.free_to_move(conn)?;
        self.check_own_game_over(id)?;
        let table = self.find_table(id, called, true)?;
        let game = table.id;
        if table.holds(id) {
            Err(Refusal::AlreadySeated)?;
        } else if !table.attending().contains(&id) {
            if reaches(table.watchers(), self.config.limits.watchers) {
                Err(Refusal::LimitReached { limit: "watchers" })?;
            }
            self.step_away(id);
            self.change_table(game, |table| table.attend(id));
        }
        self.place_at(id, game);
        self.show_screen(conn);
        Ok(())
    }

    fn waiting_table(&self, conn: ConnId) -> Result<&Table, Refusal> {
        let table = self.table_at(conn)?;
        if self.place(conn) == Place::Waiting { Ok(table) } else { Err(Refusal::NotWaiting) }
    }

    pub(super) fn start_early(&mut self, conn: ConnId) -> Handled {
        let table = self.waiting_table(conn)?;
        if !table.can_start() {
            Err(Refusal::TooFewPlayers { least: *table.terms().kind().seats().start() })?;
        }
        self.start_table(table.id, &[]);
        Ok(())
    }

    /// At a waiting table the bot takes a seat. Anywhere else it is a new game
    /// for two: the one just played, the class's round, or the menu's first.
    pub(super) fn add_bot(&mut self, conn: ConnId, level: Level) -> Handled {
        self.free_to_move(conn)?;
        self.check_backlog()?;
        if let Ok(table) = self.waiting_table(conn) {
            self.add_chair(table.id, Chair::for_bot(level, table.chairs()));
            return Ok(());
        }
        let round = self.class(self.named(conn)?.class).ok().and_then(|class| class.running());
        let terms = self.table_at(conn).ok().map(Table::terms).or(round.map(|round| &round.terms));
        let mut options = vec![("bots".to_owned(), level.name().to_owned())];
        options.extend(terms.map(|terms| ("lang".to_owned(), terms.language.code().to_owned())));
        self.play(conn, &GameRequest { kind: terms.map_or(Kind::ALL[0], Terms::kind), options })
    }
}
