//! What is kept from pupils while a round runs: other tables, and look-ups.

use crate::ids::ConnId;
use crate::lobby::Lobby;
use crate::people::Person;
use crate::protocol::Refusal;

/// Every table of a round has the same deal, so a pupil sees another only
/// after finishing their own. A latecomer has not: they may be a second window.
pub fn check_own_game_over(lobby: &Lobby, person: &Person) -> Result<(), Refusal> {
    let class = lobby.classes.get(person.class).ok();
    let Some(class) = class.filter(|class| class.running().is_some()) else { return Ok(()) };
    match class.pupil_who_is(person.id) {
        Some((number, _)) if !class.has_finished(number) => Err(Refusal::OwnGameFirst),
        _ => Ok(()),
    }
}

/// Whether a pupil has been at this connection's address during a round. A
/// teacher isn't held to that by their own class, and nobody is by a round
/// that every pupil has left, which may lie unfinished for weeks.
pub fn shares_address_with_round(lobby: &Lobby, conn: ConnId) -> bool {
    let Some(network) = lobby.network(conn) else { return false };
    let asker = lobby.directory.named(conn).ok().map(|person| person.id);
    lobby.classes.in_round_on(network).any(|class| {
        let teacher = class.head.teacher;
        asker != Some(teacher) && lobby.directory.present(Some(class.id)).any(|id| id != teacher)
    })
}
