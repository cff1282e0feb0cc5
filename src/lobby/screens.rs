//! Where a connection is, and what it is shown there.

use super::Lobby;
use super::visitor::Dialogue;
use crate::guard::guarded;
use crate::ids::{ConnId, GameId, PersonId};
use crate::people::Person;
use crate::protocol::{self, Ask, ClassInfo, Event, Place, Refusal, StateFor, TableInfo, Waiting};
use crate::rules::Kind;
use crate::session::Table;

/// How many waiting tables a screen offers.
const OFFERED: usize = 4;

impl Lobby {
    pub(super) fn place(&self, conn: ConnId) -> Place {
        self.named(conn).map_or(Place::Unnamed, |person| self.place_of(person))
    }

    pub(super) fn place_of(&self, person: &Person) -> Place {
        match person.table.and_then(|game| self.table(game).ok()) {
            None => Place::Lobby,
            Some(table) if table.is_over() => Place::Finished,
            Some(table) if !table.holds(person.id) => Place::Watching,
            Some(table) if table.is_waiting() => Place::Waiting,
            Some(table) => Place::Playing(table.terms().kind()),
        }
    }

    /// Shows a connection its open question, its table, or its lobby.
    pub(super) fn show_screen(&mut self, conn: ConnId) {
        let ask = match self.dialogue(conn) {
            Some(Dialogue::Menu(step)) => step.question(),
            Some(Dialogue::NameForClass(_)) => Ask::Name { for_class: true },
            Some(Dialogue::Paste(paste)) => Ask::Paste { material: paste.material },
            Some(Dialogue::Knocking { class, pupil }) => {
                let pupil = self.class(Some(*class)).ok().and_then(|class| class.pupil(*pupil));
                Ask::Admission { name: pupil.map(|pupil| pupil.name.clone()).unwrap_or_default() }
            }
            None => match self.named(conn) {
                Err(_) => Ask::Name { for_class: false },
                Ok(person) if person.table.is_some() => return drop(self.show_board(conn)),
                Ok(person) => return self.out.send(conn, self.lobby_screen(person)),
            },
        };
        self.out.send(conn, Event::Ask(ask));
    }

    pub(super) fn show_to(&mut self, person: PersonId) {
        if let Some(conn) = self.conn_of(person) {
            self.show_screen(conn);
        }
    }

    /// A game that is being dealt is shown to all when that is done.
    pub(super) fn show_board(&mut self, conn: ConnId) -> Result<(), Refusal> {
        let (id, table) = (self.named(conn)?.id, self.table_at(conn)?);
        let you = table.seats_of(id);
        if table.is_waiting() {
            let waiting = Waiting {
                table: table_info(table),
                can_start: table.can_start(),
                watching: you.is_empty(),
                others: self.offered_tables(self.person(id)?, Some(table)),
            };
            self.out.send(conn, Event::Waiting(Box::new(waiting)));
            return Ok(());
        }
        match guarded(|| table.state(self.now)) {
            Some(Some(state)) => self.out.send(conn, Event::State(StateFor { state, you })),
            Some(None) => {}
            None => self.scrap_table(table.id),
        }
        Ok(())
    }

    pub(super) fn show_waiting(&mut self, game: GameId) {
        let attending = self.table(game).map(|table| table.attending().to_vec());
        attending.into_iter().flatten().for_each(|person| self.show_to(person));
    }

    fn lobby_screen(&self, person: &Person) -> Event {
        if let Ok(class) = self.taught_by(person) {
            return Event::Overview(Box::new(self.overview(class)));
        }
        Event::Lobby(Box::new(protocol::Lobby {
            name: person.name.clone(),
            games: Kind::ALL,
            online: self.room(person.class).names.len(),
            open: self.offered_tables(person, None),
            class: self.class(person.class).ok().map(|class| ClassInfo {
                teacher: class.head.teacher_name.clone(),
                round_running: class.running().is_some(),
                paused: class.head.paused,
            }),
        }))
    }

    /// Waiting tables that take anyone, after any that share the name of one's own.
    fn offered_tables(&self, person: &Person, own: Option<&Table>) -> Vec<TableInfo> {
        let room = self.room(person.class);
        let namesakes = own.and_then(Table::name).map(|name| room.waiting_named(Some(name)));
        let tables = namesakes.into_iter().flatten().chain(room.waiting_named(None));
        let others = tables.filter(|game| Some(*game) != own.map(|table| table.id));
        others.take(OFFERED).filter_map(|game| self.table(game).ok()).map(table_info).collect()
    }
}

pub(super) fn table_info(table: &Table) -> TableInfo {
    let terms = table.terms();
    TableInfo {
        table: table.id,
        name: table.name().map(str::to_owned),
        kind: terms.kind(),
        language: terms.language,
        options: terms.unusual(),
        seats: terms.players,
        players: table.names(),
        started: !table.is_waiting(),
    }
}
