//! Running a round at real tables.

use rand::Rng;

use super::standings;
use crate::bots::Level;
use crate::class::{self, PupilNo};
use crate::ids::{ClassId, ConnId, GameId, PersonId};
use crate::lobby::line::Handled;
use crate::lobby::{Lobby, Timer};
use crate::protocol::{GameOrder, Notice, Refusal};
use crate::session::{Chair, Player, SeatResult, Table};

impl Lobby {
    pub(super) fn start_round(&mut self, conn: ConnId, id: ClassId, order: &GameOrder) -> Handled {
        let order = self.read_order(conn, order, true)?;
        let class = self.class(Some(id))?;
        // Tables that everyone has left don't hold up the class.
        let mut unfinished = class.running().into_iter().flat_map(|round| &round.tables);
        if unfinished.any(|(game, _)| !self.deserted.contains(*game)) {
            Err(Refusal::RoundRunning)?;
        }
        let present = self.present_pupils(class);
        if present.is_empty() {
            Err(Refusal::NoPupils)?;
        }
        let class = &self.classes.get(&id).ok_or(Refusal::NotInClass)?.class;
        let seating = class.seating(&present, &order.terms, &mut self.deals)?;
        let (round, paused) = (class.round() + 1, class.head.paused);
        self.check_backlog()?;
        self.make_room(seating.len())?;

        self.stop_round(id);
        if paused {
            self.pause_class(id, false);
        }
        let people: Vec<_> = self
            .people_of(id, &present)
            .map(|(person, _)| person)
            .collect();
        for game in people
            .iter()
            .filter_map(|id| self.people.get(id)?.table)
            .collect::<Vec<_>>()
        {
            self.tables
                .get_mut(&game)
                .into_iter()
                .for_each(|table| table.withdraw_offers());
        }
        people.iter().for_each(|person| self.turn_out(*person));
        let seated = people.iter().filter_map(|person| self.person(*person).ok());
        let avoided: Vec<_> = seated
            .flat_map(|person| person.memory.topics.clone())
            .collect();
        self.tell_class(
            id,
            Notice::RoundStarted {
                round,
                tables: seating.len(),
                minutes: order.minutes,
            },
        );

        let seed = self.deals.next_u64();
        let mut tables = Vec::new();
        for pupils in seating {
            let mut table = self.new_table(Some(id), order.terms.clone(), None, class::ROUND, seed);
            for (person, name) in self.people_of(id, &pupils) {
                table.sit(Chair::new(name, Player::Person(person)));
            }
            if pupils.len() == 1 && order.terms.players > 1 {
                table.sit(Chair::for_bot(Level::default(), &[]));
            }
            tables.push((self.set_table(table), pupils));
        }
        let (games, now): (Vec<_>, _) = (tables.iter().map(|(game, _)| *game).collect(), self.now);
        self.change_class(id, |class| {
            class.begin_round(order.terms, tables, order.minutes, now)
        });
        self.time_round(id);
        people.iter().for_each(|person| self.note_address(*person));
        games
            .into_iter()
            .for_each(|game| self.start_table(game, &avoided));
        self.show_view(conn, id, None);
        Ok(())
    }

    fn people_of<'a>(
        &'a self,
        id: ClassId,
        pupils: &'a [PupilNo],
    ) -> impl Iterator<Item = (PersonId, crate::people::Name)> {
        let pupils = pupils
            .iter()
            .filter_map(move |number| self.class(Some(id)).ok()?.pupil(*number));
        pupils.map(|pupil| (pupil.person, pupil.name.clone()))
    }

    fn time_round(&mut self, id: ClassId) {
        let ends = self
            .class(Some(id))
            .ok()
            .and_then(|class| class.running()?.ends());
        self.out.set(Timer::Round(id), ends);
    }

    /// Ends the round's games with the scores as they stand.
    pub(in crate::lobby) fn stop_round(&mut self, id: ClassId) {
        let round = self.class(Some(id)).ok().and_then(|class| class.running());
        let games: Vec<_> = round
            .iter()
            .flat_map(|round| &round.tables)
            .map(|(game, _)| *game)
            .collect();
        games
            .into_iter()
            .for_each(|game| self.change_table(game, Table::stop));
    }

    /// A table has finished, or broken and has no results. It may be none of a round's.
    pub(in crate::lobby) fn close_round_table(
        &mut self,
        class: Option<ClassId>,
        game: GameId,
        results: Option<&[SeatResult]>,
    ) {
        let Some(classroom) = class.and_then(|id| self.classes.get_mut(&id)) else {
            return;
        };
        let class = &mut classroom.class;
        let (id, Some(pupils)) = (class.id, class.close_table(game)) else {
            return;
        };
        self.out.records.push(class.record(self.unix));
        self.out
            .records
            .extend(results.map(|results| class.mark(game, &pupils, results)));
        if class.running().is_none() {
            classroom.addresses.clear();
            self.time_round(id);
            self.announce_places(id);
        }
    }

    fn announce_places(&mut self, id: ClassId) {
        let Ok(class) = self.class(Some(id)) else {
            return;
        };
        let (round, places, table) = (class.round(), class.standings(), standings(class));
        for standing in &places {
            if let Some(&person) = self.room(Some(id)).names.get(&standing.name.key()) {
                self.tell(
                    person,
                    Notice::RoundOver {
                        round,
                        place: standing.place,
                        pupils: places.len(),
                    },
                );
            }
        }
        self.tell_teacher(id, Notice::RoundFinished { round });
        self.tell_teacher(id, table);
    }

    pub(super) fn pause_class(&mut self, id: ClassId, paused: bool) {
        let now = self.now;
        self.change_class(id, |class| class.set_paused(paused, now));
        self.time_round(id);
        self.tell_class(
            id,
            if paused {
                Notice::ClassPaused
            } else {
                Notice::ClassGoes
            },
        );
        for game in self.room(Some(id)).tables().collect::<Vec<_>>() {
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
        self.try_change_class(id, |class| class.fix_table(numbers))?;
        self.out.send(conn, Notice::Paired { pupils });
        Ok(())
    }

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
        let classroom = self
            .people
            .get(&id)
            .and_then(|person| self.classes.get_mut(&person.class?));
        if let Some(room) = classroom.filter(|room| room.class.running().is_some()) {
            let has_room = room.addresses.len() < MAX_ADDRESSES;
            room.addresses
                .extend(address.filter(|_| room.class.head.teacher != id && has_room));
        }
    }

    /// Whether a pupil in a round is at this connection's address. A teacher
    /// isn't held to that by their own class.
    pub(in crate::lobby) fn shares_address_with_round(&self, conn: ConnId) -> bool {
        let (address, person) = (
            self.address(conn),
            self.named(conn).ok().map(|person| person.id),
        );
        self.classes.values().any(|room| {
            address.is_some_and(|address| room.addresses.contains(&address))
                && Some(room.class.head.teacher) != person
        })
    }
}

/// How many addresses are noted for one round.
const MAX_ADDRESSES: usize = 4096;
