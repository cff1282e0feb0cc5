//! Running a round at real tables.

use rand::Rng;

use crate::bots::Level;
use crate::class::{self, Class, PupilNo};
use crate::ids::{ClassId, ConnId, GameId, PersonId};
use crate::lobby::line::Handled;
use crate::lobby::{Lobby, read};
use crate::people::Name;
use crate::protocol::{GameRequest, Notice, Refusal};
use crate::session::{Chair, Player, SeatResult, Table, TableRequest, Terms};

impl Lobby {
    pub(super) fn start_round(
        &mut self,
        conn: ConnId,
        id: ClassId,
        request: &GameRequest,
    ) -> Handled {
        let request = self.read_request(conn, request, true)?;
        let class = self.classes.get(Some(id))?;
        // Tables that everyone has left don't hold up the class.
        if class.round_tables().any(|game| !self.tables.is_deserted(game)) {
            return Err(Refusal::RoundRunning.into());
        }
        let present = read::present_pupils(self, class);
        if present.is_empty() {
            return Err(Refusal::NoPupils.into());
        }

        let seating = class.seating(&present, &request.terms, &mut self.cx.deals)?;
        let paused = class.head.paused;
        self.check_backlog()?;
        self.make_room(seating.len())?;

        self.stop_round(id);
        let people: Vec<_> = self.people_of(id, &present).map(|(id, _)| id).collect();
        self.wind_up_tables(&people);
        people.iter().for_each(|person| self.turn_out(*person));
        if paused {
            self.pause_class(id, false);
        }
        self.deal_round(id, request, seating, &people);
        self.show_view(conn, id, None);
        Ok(())
    }

    /// Seats `people`, who are at no table, and starts their games on one deal.
    fn deal_round(
        &mut self,
        id: ClassId,
        request: TableRequest,
        seating: Vec<Vec<PupilNo>>,
        people: &[PersonId],
    ) {
        let seed = self.cx.deals.next_u64();
        let tables: Vec<_> = seating
            .into_iter()
            .map(|pupils| (self.set_round_table(id, &request.terms, &pupils, seed), pupils))
            .collect();
        let games: Vec<_> = tables.iter().map(|(game, _)| *game).collect();
        let (TableRequest { terms, minutes, .. }, now) = (request, self.cx.now);
        let begin = |class: &mut Class| class.begin_round(terms, tables, minutes, now);
        let Some(round) = self.change_class(id, begin) else {
            return;
        };

        let tables = games.len();
        self.tell_class(id, Notice::RoundStarted { round, tables, minutes });
        people.iter().for_each(|person| self.note_network(*person));

        let seated = people.iter().filter_map(|person| self.directory.person(*person).ok());
        let asked_lately: Vec<_> =
            seated.flat_map(|person| person.memory.topics.iter().copied()).collect();
        for game in games {
            self.start_table(game, &asked_lately);
        }
    }

    fn set_round_table(
        &mut self,
        id: ClassId,
        terms: &Terms,
        pupils: &[PupilNo],
        seed: u64,
    ) -> GameId {
        let mut table = self.new_table(Some(id), terms.clone(), None, class::ROUND, seed);
        for (person, name) in self.people_of(id, pupils) {
            table.sit(Chair::new(name, Player::Person(person)));
        }
        if pupils.len() == 1 && terms.players > 1 {
            table.sit(Chair::for_bot(Level::default(), &[]));
        }
        self.open_table(table)
    }

    fn people_of<'a>(
        &'a self,
        id: ClassId,
        pupils: &'a [PupilNo],
    ) -> impl Iterator<Item = (PersonId, Name)> {
        let pupils =
            pupils.iter().filter_map(move |number| self.classes.get(Some(id)).ok()?.pupil(*number));
        pupils.map(|pupil| (pupil.person, pupil.name.clone()))
    }

    /// Ends the round's games with the scores as they stand.
    pub(in crate::lobby) fn stop_round(&mut self, id: ClassId) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        let games: Vec<_> = class.round_tables().collect();
        games.into_iter().for_each(|game| self.change_table(game, Table::stop));
    }

    /// A table has finished, or broken and has no results. It may be none of a round's.
    pub(in crate::lobby) fn close_round_table(
        &mut self,
        class: Option<ClassId>,
        game: GameId,
        results: Option<&[SeatResult]>,
    ) {
        let Ok(class) = self.classes.get(class) else { return };
        let id = class.id;
        if class.round_tables().all(|other| other != game) {
            return;
        }
        let was_last = self.change_class(id, |class| {
            if let Some((pupils, results)) = class.close_table(game).zip(results) {
                class.mark(game, &pupils, results);
            }
            class.running().is_none()
        });
        if was_last == Some(true) {
            self.announce_places(id);
        }
    }

    fn announce_places(&mut self, id: ClassId) {
        let Some(class) = self.classes.get(Some(id)).ok().filter(|class| !class.head.ended) else {
            return;
        };
        let (round, places, table) = (class.round(), class.standings(), read::standings(class));
        for standing in &places {
            if let Some(person) = self.directory.holder(Some(id), &standing.name.key()) {
                self.tell(
                    person,
                    Notice::RoundOver { round, place: standing.place, pupils: places.len() },
                );
            }
        }
        self.tell_teacher(id, table);
        self.tell_teacher(id, Notice::RoundFinished { round });
        self.hold_view(id);
    }

    pub(super) fn pause_class(&mut self, id: ClassId, paused: bool) {
        let now = self.cx.now;
        self.change_class(id, |class| class.set_paused(paused, now));

        self.tell_class(id, if paused { Notice::ClassPaused } else { Notice::ClassGoes });
        for game in self.tables.in_room(Some(id)).collect::<Vec<_>>() {
            self.change_table(game, |table| table.set_paused(paused));
        }
    }

    pub(super) fn pair(&mut self, conn: ConnId, id: ClassId, names: &[String]) -> Handled {
        let (mut numbers, mut pupils) = (Vec::new(), Vec::new());
        for name in names {
            let (number, pupil) = self.pupil_named(id, name)?;
            if !numbers.contains(&number) {
                numbers.push(number);
                pupils.push(pupil.name);
            }
        }
        self.classes.try_change(&mut self.cx, id, |class| class.fix_table(numbers))?;
        self.cx.send(conn, Notice::Paired { pupils });
        Ok(())
    }
}
