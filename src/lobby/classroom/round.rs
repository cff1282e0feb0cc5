//! Running a round at real tables.

use rand::Rng;

use crate::bots::Level;
use crate::class::{self, Class, PupilNo};
use crate::ids::{ClassId, ConnId, GameId, PersonId};
use crate::lobby::dialogue::Dialogue;
use crate::lobby::directory::Room;
use crate::lobby::line::Handled;
use crate::lobby::study::Planned;
use crate::lobby::{Lobby, read};
use crate::protocol::{Event, Fraction, GameRequest, Material, Notice, Refusal};
use crate::rules::{Marked, Study};
use crate::session::{Chair, Player, SeatResult, Table, TableRequest, Terms};

impl Lobby {
    pub(super) fn offer_rounds(&mut self, conn: ConnId) -> Handled {
        self.free_to_move(conn)?;
        self.ask(conn, Dialogue::RoundMenu)
    }

    /// Takes a number from the menu of rounds, and perhaps further options after it.
    pub(in crate::lobby) fn choose_round(&mut self, conn: ConnId, text: &str) -> Handled {
        let class = self.classes.taught_by(self.directory.named(conn)?)?;
        let menu = class.round_menu(&self.vocabulary.library);
        let (number, more) = text.split_once(' ').unwrap_or((text, ""));
        let number = if number.is_empty() { Some(1) } else { number.parse::<usize>().ok() };
        let Some(choice) = number.and_then(|number| menu.get(number.checked_sub(1)?)) else {
            return self.bare_command(
                conn,
                text,
                Refusal::ChooseNumber { least: 1, most: menu.len() },
            );
        };
        let line =
            format!("class start {} {} {more}", choice.kind.name(), choice.options.join(" "));
        self.route(conn, &crate::protocol::parse_bare(&line))
    }

    pub(super) fn start_round(
        &mut self,
        conn: ConnId,
        id: ClassId,
        request: &GameRequest,
    ) -> Handled {
        let mut request = self.read_request(conn, request, true)?;
        let class = self.classes.get(Some(id))?;
        // Tables that everyone has left don't hold up the class.
        if class.round_tables().any(|game| !self.tables.is_deserted(game)) {
            return Err(Refusal::RoundRunning.into());
        }
        let present = read::present_pupils(self, class);
        if present.is_empty() {
            return Err(Refusal::NoPupils.into());
        }
        let planned = self.plan_study(conn, &mut request, true)?;
        let class = self.classes.get(Some(id))?;
        let seating = class.seating(&present, &request.terms, &mut self.cx.deals)?;
        let people: Vec<_> =
            present.iter().filter_map(|number| Some(class.pupil(*number)?.person)).collect();
        let was_paused = class.is_paused();
        self.check_backlog()?;
        self.make_room(seating.len())?;

        self.stop_round(id);
        self.wind_up_tables(&people);
        people.iter().for_each(|person| self.turn_out(*person));
        if was_paused {
            self.pause_class(id, false);
        }
        let terms = request.terms.clone();
        self.deal_round(id, request, seating, planned);
        people.iter().for_each(|person| self.note_network(*person));
        self.show_view(conn, id, None)?;
        self.warn_of_undealt_words(conn, id, &terms);
        Ok(())
    }

    /// Seats pupils who are at no table, and starts their games on one deal.
    fn deal_round(
        &mut self,
        id: ClassId,
        request: TableRequest,
        seating: Vec<Vec<PupilNo>>,
        planned: Option<Planned>,
    ) {
        let TableRequest { terms, minutes, .. } = request;
        let seed = self.cx.deals.next_u64();
        let tables: Vec<_> = seating
            .into_iter()
            .map(|pupils| (self.open_round_table(id, &terms, &pupils, seed), pupils))
            .collect();
        let now = self.cx.now;
        let list = planned.as_ref().map(|planned| planned.plan.list().to_owned());
        let begin = |class: &mut Class| {
            let asked = planned.as_ref().filter(|planned| planned.asks_class_questions);
            let asked = asked.map(|planned| planned.plan.entries().to_vec());
            let round = class.begin_round(
                terms,
                tables.clone(),
                minutes,
                planned.map(|planned| planned.plan),
                now,
            );
            class.note_round_asks(asked.unwrap_or_default());
            round
        };
        let Some(round) = self.change_class(id, begin) else { return };
        self.tell_class(id, Notice::RoundStarted { round, tables: tables.len(), minutes, list });

        let seated = self
            .directory
            .present(Some(id))
            .filter_map(|person| self.directory.person(person).ok());
        let asked_lately: Vec<_> =
            seated.flat_map(|person| person.memory.topics.iter().copied()).collect();
        for (game, pupils) in &tables {
            self.start_table(*game, &asked_lately, &self.round_study(id, pupils));
        }
        if let Some((game, _)) = tables.first() {
            self.note_question(id, *game);
        }
    }

    /// Notes the question that a round's table asks, if that is one of the lesson's.
    fn note_question(&mut self, id: ClassId, game: GameId) {
        let has_questions = self.classes.get(Some(id)).is_ok_and(|class| {
            class.plan().is_none() && class.lesson().source(Material::Questions).is_some()
        });
        if has_questions && let Ok(asked) = self.tables.inspect(game, Table::asked) {
            self.change_class(id, |class| class.note_round_asks(asked));
        }
    }

    /// What the running round has for the first of these pupils to practise.
    fn round_study(&self, id: ClassId, pupils: &[PupilNo]) -> Study {
        let study = |class: &Class| {
            let number = *pupils.first()?;
            Some(class.plan()?.study(Some(number), class.pupil(number)?.support))
        };
        self.classes.get(Some(id)).ok().and_then(study).unwrap_or_default()
    }

    /// Tables with one `seed` get one deal. Where each pupil has a table, each
    /// gets a seed of their own, so that a neighbour's screen is no help.
    fn open_round_table(
        &mut self,
        id: ClassId,
        terms: &Terms,
        pupils: &[PupilNo],
        seed: u64,
    ) -> GameId {
        let seed = if terms.kind().is_solo() { self.cx.deals.next_u64() } else { seed };
        let mut table = self.new_table(Some(id), terms.clone(), None, class::ROUND, seed, true);
        if let Ok(class) = self.classes.get(Some(id)) {
            for pupil in pupils.iter().filter_map(|number| class.pupil(*number)) {
                table.sit(Chair::new(pupil.name.clone(), Player::Person(pupil.person)));
            }
        }
        if pupils.len() == 1 && terms.players > 1 {
            table.sit(Chair::for_bot(Level::default(), &[]));
        }
        self.open_table(table)
    }

    /// Starts a game for a pupil who has just come, if the round is one where
    /// each plays alone. Returns whether it did.
    pub(in crate::lobby) fn seat_latecomer(&mut self, person: PersonId) -> bool {
        let due = || {
            let member =
                self.directory.person(person).ok().filter(|member| member.table.is_none())?;
            let class = self.classes.get(member.class).ok()?;
            let (number, _) = class.pupil_who_is(person)?;
            let round = class.running().filter(|_| class.seats_latecomer(number))?;
            Some((class.id, number, round.terms.clone()))
        };
        let Some((id, number, terms)) = due() else { return false };
        // Making room may end the round's last table, and so the round.
        let is_running = |lobby: &Lobby| {
            lobby.classes.get(Some(id)).is_ok_and(|class| class.running().is_some())
        };
        if self.make_room(1).is_err() || !is_running(self) {
            return false;
        }
        let game = self.open_round_table(id, &terms, &[number], 0);
        self.change_class(id, |class| class.add_round_table(game, number));
        self.start_table(game, &[], &self.round_study(id, &[number]));
        true
    }

    fn warn_of_undealt_words(&mut self, conn: ConnId, id: ClassId, terms: &Terms) {
        let lesson = self.vocabulary.lesson_list(terms, self.classes.get(Some(id)).ok());
        if let Some(list) = lesson.filter(|_| terms.options.deals_lesson())
            && let (words, total @ 1..) = list.long_words()
        {
            self.cx.send(conn, Notice::NotDealt { words: words.to_vec(), total });
        }
    }

    /// Keeps a pupil's marked answers, from a round or from a game of their own.
    pub(in crate::lobby) fn keep_marks(
        &mut self,
        game: GameId,
        person: PersonId,
        list: &str,
        marks: Vec<Marked>,
    ) {
        let Ok(class) = self.tables.get(game).and_then(|table| self.classes.get(table.class))
        else {
            return;
        };
        let Some((number, pupil)) = class.pupil_who_is(person) else { return };
        self.cx.out.records.extend(class.answer_records(number, list, marks, self.cx.unix));
        if !class.has_progress() || !pupil.has_played {
            self.change_class(class.id, |class| class.note_progress(number));
        }
    }

    /// Ends the round's games with the scores as they stand.
    pub(in crate::lobby) fn stop_round(&mut self, id: ClassId) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        for game in class.round_tables().collect::<Vec<_>>() {
            self.change_table(game, Table::stop);
        }
    }

    /// A table has finished, or broken and has no results. It may be none of a round's.
    pub(in crate::lobby) fn close_round_table(
        &mut self,
        room: Room,
        game: GameId,
        results: Option<&[SeatResult]>,
    ) {
        let Ok(class) = self.classes.get(room) else { return };
        let id = class.id;
        if class.round_tables().all(|other| other != game) {
            return;
        }
        let progress = self.tables.inspect(game, Table::progress).ok().flatten();
        let entries =
            progress.map(|progress| Fraction { done: progress.done, total: progress.total });
        let unix = self.cx.unix;
        let was_last = self.change_class(id, |class| {
            if let Some((pupils, results)) = class.close_table(game).zip(results) {
                class.mark(game, &pupils, results, entries, unix);
            }
            class.running().is_none()
        });
        if was_last == Some(true) {
            self.announce_end_of_round(id);
        }
    }

    /// Where each pupil played alone, nobody is told a place, and the teacher
    /// sees which words were missed.
    fn announce_end_of_round(&mut self, id: ClassId) {
        let Some(class) = self.classes.get(Some(id)).ok().filter(|class| !class.has_ended()) else {
            return;
        };
        let (round, standings) = (class.round(), class.standings());
        let is_solo = class.latest_kind().is_some_and(|kind| kind.is_solo());
        let for_teachers = match is_solo {
            true => Event::Overview(Box::new(read::overview(self, class))),
            false => read::standings(self, class, false),
        };
        for standing in &standings {
            let notice = match is_solo {
                true => Notice::RoundEnded { round },
                false => {
                    Notice::RoundOver { round, place: standing.place, pupils: standings.len() }
                }
            };
            if let Some(person) = self.directory.holder(Some(id), &standing.name.key()) {
                self.tell(person, notice);
            }
        }
        self.tell_teachers(id, for_teachers);
        self.tell_teachers(id, Notice::RoundFinished { round });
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
        self.answer(conn, Notice::Paired { pupils })
    }
}
