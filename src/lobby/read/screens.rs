//! What a connection is shown where it is.

use super::class::{overview, projector};
use crate::ids::{ConnId, GameId};
use crate::lobby::Lobby;
use crate::lobby::dialogue::Dialogue;
use crate::lobby::paste::Purpose;
use crate::people::Person;
use crate::protocol::{self, Ask, ClassInfo, Event, Refusal, StateFor, TableInfo, Topic, Waiting};
use crate::rules::Kind;
use crate::session::Table;

/// How many waiting tables a screen offers.
const OFFERED: usize = 4;

/// A connection's open question or its lobby. None if it is to see its [`board`].
pub fn screen(lobby: &Lobby, conn: ConnId) -> Option<Event> {
    if let Ok(class) = lobby.classes.get(lobby.classes.projected_on(conn)) {
        return Some(Event::Projector(Box::new(projector(lobby, class))));
    }
    if let Some(ask) = question(lobby, conn) {
        return Some(Event::Ask(ask));
    }
    match lobby.directory.named(conn) {
        Err(_) => Some(Event::Ask(Ask::Name { for_class: false })),
        Ok(person) if person.table.is_some() => None,
        Ok(person) => Some(home(lobby, person)),
    }
}

fn question(lobby: &Lobby, conn: ConnId) -> Option<Ask> {
    if let Some((id, knock)) = lobby.classes.knock_of(conn) {
        let has_rivals = lobby.classes.knocks_for(id, &knock.name).len() > 1;
        return Some(Ask::Admission {
            name: knock.name.clone(),
            number: has_rivals.then_some(knock.number),
            guessing: knock.pupil.is_none(),
        });
    }
    Some(match lobby.directory.dialogue(conn)? {
        Dialogue::Menu(step) => step.ask(),
        Dialogue::NameForClass(_) => Ask::Name { for_class: true },
        Dialogue::NearName { name, typed, .. } => {
            Ask::NearName { name: name.clone(), typed: typed.clone() }
        }
        Dialogue::RoundMenu => {
            let class = lobby.classes.get(lobby.directory.named(conn).ok()?.class).ok()?;
            Ask::Round { choices: class.round_menu(&lobby.vocabulary.library) }
        }
        Dialogue::Paste(paste) => match paste.purpose {
            Purpose::Lesson(material) => Ask::Paste { material },
            Purpose::Roster => Ask::Roster,
        },
    })
}

pub fn help(lobby: &Lobby, conn: ConnId, topic: Topic) -> Event {
    let is_silenced = lobby.directory.named(conn).is_ok_and(|person| {
        lobby.classes.get(person.class).is_ok_and(|class| class.check_may_chat(person.id).is_err())
    });
    Event::Help { topic, place: lobby.place(conn), chat: !is_silenced }
}

/// A table as a person sees it. None while its game is being dealt.
pub fn board(lobby: &Lobby, person: &Person, game: GameId) -> Result<Option<Event>, Refusal> {
    lobby.tables.inspect(game, |table| {
        let you = table.seats_of(person.id);
        if !table.is_waiting() {
            return table.state(lobby.cx.now).map(|state| Event::State(StateFor { state, you }));
        }
        Some(Event::Waiting(Box::new(Waiting {
            table: table_info(table),
            can_start: table.can_start(),
            watching: you.is_empty(),
            others: offered_tables(lobby, person, Some(table)),
        })))
    })
}

/// The screen of someone who is at no table.
fn home(lobby: &Lobby, person: &Person) -> Event {
    if let Ok(class) = lobby.classes.taught_by(person) {
        return Event::Overview(Box::new(overview(lobby, class)));
    }
    Event::Lobby(Box::new(protocol::Lobby {
        name: person.name.clone(),
        games: Kind::ALL,
        online: lobby.directory.present(person.class).len(),
        open: offered_tables(lobby, person, None),
        class: lobby.classes.get(person.class).ok().map(|class| ClassInfo {
            teacher: class.owner().1.clone(),
            round_running: class.running().is_some(),
            paused: class.is_paused(),
        }),
    }))
}

/// Waiting tables that take anyone, after any that share the name of one's own.
fn offered_tables(lobby: &Lobby, person: &Person, own: Option<&Table>) -> Vec<TableInfo> {
    let waiting = |name| lobby.tables.waiting_named(person.class, name);
    let namesakes = own.and_then(Table::name).map(|name| waiting(Some(name)));
    let tables = namesakes.into_iter().flatten().chain(waiting(None));
    let others = tables.filter(|game| Some(*game) != own.map(|table| table.id));
    others.take(OFFERED).filter_map(|game| lobby.tables.get(game).ok()).map(table_info).collect()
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
