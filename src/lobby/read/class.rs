//! What a teacher is shown of a class.

use crate::class::{Class, Pupil, PupilNo};
use crate::lobby::Lobby;
use crate::protocol::{Event, Overview, RoundSeat, RoundTable, SeatState};

pub fn present_pupils(lobby: &Lobby, class: &Class) -> Vec<PupilNo> {
    let is_present = |pupil: &Pupil| lobby.directory.is_present(pupil.person, class.id);
    class.pupils().filter(|(_, pupil)| is_present(pupil)).map(|(number, _)| number).collect()
}

pub fn standings(class: &Class) -> Event {
    Event::Standings { rounds: class.round(), pupils: class.standings() }
}

/// The teacher's one screen of all tables.
pub fn overview(lobby: &Lobby, class: &Class) -> Overview {
    let seat = |state: SeatState| RoundSeat {
        name: state.name,
        score: state.score,
        away: state.away,
        left: state.left,
    };
    let is_away = |pupil: &Pupil| !lobby.directory.is_present(pupil.person, class.id);
    let playing = class.round_tables().filter_map(|game| {
        let seats = lobby.tables.inspect(game, |table| table.seat_states()).ok()?;
        Some(RoundTable {
            table: game,
            over: false,
            players: seats.into_iter().map(seat).collect(),
        })
    });
    let mut tables: Vec<_> = playing.chain(class.finished_tables(is_away)).collect();
    tables.sort_by_key(|table| table.table);

    let mut knocking: Vec<_> = lobby.classes.knocks(class.id).iter().map(|k| k.pupil).collect();
    knocking.sort_unstable();
    let idle = class.pupils().filter(|(number, pupil)| {
        let has_table = class.table_of(*number).is_some() || class.has_finished(*number);
        !(has_table || pupil.removed || knocking.contains(number))
    });
    let (absent, unseated): (Vec<_>, Vec<_>) =
        idle.map(|(_, pupil)| pupil).partition(|pupil| is_away(pupil));
    let names = |pupils: Vec<&Pupil>| pupils.iter().map(|pupil| pupil.name.clone()).collect();
    Overview {
        code: class.code,
        round: class.round(),
        kind: class.latest_kind(),
        running: class.running().is_some(),
        minutes_left: class.running().and_then(|round| round.minutes_left(lobby.cx.now)),
        paused: class.head.paused,
        locked: class.head.locked,
        chat: class.head.chat,
        present: present_pupils(lobby, class).len(),
        tables,
        unseated: names(unseated),
        absent: names(absent),
        knocking: knocking.iter().map(|number| class.name_of(*number)).collect(),
        proposed: class.proposed_words(),
    }
}
