//! The teacher's one screen of all tables.

use std::time::Duration;

use super::Classroom;
use crate::class::Pupil;
use crate::ids::{ClassId, ConnId};
use crate::lobby::{Lobby, Timer};
use crate::protocol::{Event, Notice, Overview, Place, RoundSeat, RoundTable, SeatState};

/// How often a view that refreshes itself looks for a change.
const REFRESH: Duration = Duration::from_secs(3);

impl Lobby {
    pub(in crate::lobby) fn overview(&self, classroom: &Classroom) -> Overview {
        let class = &classroom.class;
        let seat = |state: SeatState| RoundSeat {
            name: state.name,
            score: state.score,
            away: state.away,
            left: state.left,
        };
        let is_away = |pupil: &Pupil| !self.is_present(pupil.person, class.id);
        let playing = class.running().into_iter().flat_map(|round| &round.tables);
        let playing =
            playing.filter_map(|(game, _)| self.table(*game).ok()).map(|table| RoundTable {
                table: table.id,
                over: false,
                players: table.seat_states().into_iter().map(seat).collect(),
            });
        let mut tables: Vec<_> = playing.chain(class.finished_tables(is_away)).collect();
        tables.sort_by_key(|table| table.table);

        let idle = class.pupils().filter(|(number, pupil)| {
            let has_table = class.table_of(*number).is_some() || class.has_finished(*number);
            !(has_table || pupil.removed || classroom.knocking.contains_key(number))
        });
        let (absent, unseated): (Vec<_>, Vec<_>) =
            idle.map(|(_, pupil)| pupil).partition(|pupil| is_away(pupil));
        let names = |pupils: Vec<&Pupil>| pupils.iter().map(|pupil| pupil.name.clone()).collect();
        Overview {
            code: class.code,
            round: class.round(),
            kind: class.latest_kind(),
            running: class.running().is_some(),
            minutes_left: class.running().and_then(|round| round.minutes_left(self.now)),
            paused: class.head.paused,
            locked: class.head.locked,
            chat: class.head.chat,
            present: self.present_pupils(class).len(),
            tables,
            unseated: names(unseated),
            absent: names(absent),
            knocking: classroom.knocking.keys().map(|number| class.name_of(*number)).collect(),
            proposed: class.proposed_words(),
        }
    }

    pub(super) fn show_view(&mut self, conn: ConnId, id: ClassId, refresh: Option<bool>) {
        let Ok(overview) = self.classroom(Some(id)).map(|room| self.overview(room)) else {
            return;
        };
        let Some(classroom) = self.classes.get_mut(&id) else {
            return;
        };
        let follows = refresh.unwrap_or(classroom.followed.is_some());
        classroom.followed = follows.then(|| overview.clone());
        self.out.set(Timer::View(id), follows.then_some(self.now + REFRESH));
        if let Some(on) = refresh {
            self.out.send(conn, Notice::ViewRefresh { on });
        }
        self.out.send(conn, Event::Overview(Box::new(overview)));
    }

    /// Leaves what is on the teacher's screen there until the view next changes.
    pub(super) fn hold_view(&mut self, id: ClassId) {
        let overview = self.classroom(Some(id)).map(|room| self.overview(room));
        if let Some(classroom) = self.classes.get_mut(&id) {
            classroom.followed = classroom.followed.take().and(overview.ok());
        }
    }

    /// Shows the view again if it has changed, unless the teacher is busy elsewhere.
    pub(in crate::lobby) fn refresh_view(&mut self, id: ClassId) {
        let Ok(classroom) = self.classroom(Some(id)) else {
            return;
        };
        let teacher = Some(classroom.class.head.teacher).filter(|who| self.is_member(*who, id));
        let Some(conn) = teacher.and_then(|teacher| self.conn_of(teacher)) else {
            self.classes.entry(id).and_modify(|classroom| classroom.followed = None);
            return;
        };
        let is_free = matches!(self.place(conn), Place::Lobby | Place::Finished)
            && self.dialogue(conn).is_none();
        if is_free && classroom.followed.as_ref() != Some(&self.overview(classroom)) {
            self.show_view(conn, id, None);
        } else {
            self.out.set(Timer::View(id), self.now + REFRESH);
        }
    }
}
