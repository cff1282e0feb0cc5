//! What is kept from pupils while a round runs: other tables, and look-ups.

use crate::ids::{ConnId, PersonId};
use crate::lobby::Lobby;
use crate::protocol::Refusal;

/// How many addresses are noted for one round.
const MAX_ADDRESSES: usize = 4096;

impl Lobby {
    /// Every table of a round has the same deal, so a pupil sees another only
    /// after finishing their own. A latecomer has not: they may be a second window.
    pub(in crate::lobby) fn check_own_game_over(&self, person: PersonId) -> Result<(), Refusal> {
        let class = self.class(self.person(person)?.class).ok();
        let Some(class) = class.filter(|class| class.running().is_some()) else {
            return Ok(());
        };
        match class.pupil_who_is(person) {
            Some((number, _)) if !class.has_finished(number) => Err(Refusal::OwnGameFirst),
            _ => Ok(()),
        }
    }

    /// Notes where a pupil is connected from, while their class has a round.
    pub(in crate::lobby) fn note_address(&mut self, id: PersonId) {
        let address = self.conn_of(id).and_then(|conn| self.address(conn));
        let classroom =
            self.people.get(&id).and_then(|person| self.classes.get_mut(&person.class?));
        if let Some(room) = classroom.filter(|room| room.class.running().is_some()) {
            let has_room = room.addresses.len() < MAX_ADDRESSES;
            room.addresses.extend(address.filter(|_| room.class.head.teacher != id && has_room));
        }
    }

    /// Whether a pupil has been at this connection's address during a round. A
    /// teacher isn't held to that by their own class, and nobody is by a round
    /// that every pupil has left, which may lie unfinished for weeks.
    pub(in crate::lobby) fn shares_address_with_round(&self, conn: ConnId) -> bool {
        let Some(address) = self.address(conn) else {
            return false;
        };
        let asker = self.named(conn).ok().map(|person| person.id);
        self.classes.values().any(|classroom| {
            let teacher = classroom.class.head.teacher;
            classroom.addresses.contains(&address)
                && asker != Some(teacher)
                && classroom.room.names.values().any(|id| *id != teacher)
        })
    }
}
