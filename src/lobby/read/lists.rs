//! `/tables` and `/who`. The first page costs the same however many there are.

use super::screens::table_info;
use crate::ids::ConnId;
use crate::lobby::Lobby;
use crate::lobby::directory::Room;
use crate::people::Person;
use crate::protocol::{Doing, Event, PageRequest, Place, Presence, Rating};

const LIST_PAGE: usize = 20;

fn room_at(lobby: &Lobby, conn: ConnId) -> Room {
    lobby.directory.named(conn).ok()?.class
}

pub fn tables(lobby: &Lobby, conn: ConnId, page: usize) -> Event {
    let room = room_at(lobby, conn);
    let shown = |game| lobby.tables.get(game).ok().map(table_info);
    let request = PageRequest { page, size: LIST_PAGE };
    Event::Tables(request.of(lobby.tables.count_in(room), lobby.tables.in_room(room), shown))
}

pub fn who(lobby: &Lobby, conn: ConnId, page: usize) -> Event {
    let present = lobby.directory.present(room_at(lobby, conn));
    let shown = |id| lobby.directory.person(id).ok().map(|person| presence(lobby, person));
    Event::Who(PageRequest { page, size: LIST_PAGE }.of(present.len(), present, shown))
}

fn presence(lobby: &Lobby, person: &Person) -> Presence {
    let (doing, table) = match lobby.place_of(person) {
        Place::Unnamed | Place::Lobby | Place::Finished => (Doing::Lobby, None),
        Place::Waiting => (Doing::Waiting, person.table),
        Place::Playing(_) => (Doing::Playing, person.table),
        Place::Watching => (Doing::Watching, person.table),
    };
    let ratings = person.ratings().iter().map(Rating::from).collect();
    Presence { name: person.name.clone(), doing, table, ratings }
}
