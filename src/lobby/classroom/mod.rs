//! The steps of a class that reach beyond it: to connections, people and tables.

mod admitting;
mod dealing;
mod discipline;
mod joining;
mod leaving;
mod lesson;
mod lifetime;
mod loading;
mod pasting;
mod proposals;
mod roster;
mod round;
mod view;

use super::line::Handled;
use super::paste::Purpose;
use super::{Lobby, read};
use crate::class::{Class, Pupil, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::people::Name;
use crate::protocol::{ClassCommand, Event, Notice, Refusal, Teach, Topic};

impl Lobby {
    pub(super) fn class_command(&mut self, conn: ConnId, command: &ClassCommand) -> Handled {
        match command {
            ClassCommand::New(name) => self.new_class(conn, name.as_deref()),
            ClassCommand::List => self.costly_answer(conn, read::own_classes(self, conn)?),
            ClassCommand::Open(code) => self.open_own_class(conn, code),
            ClassCommand::Join(code) => self.join_class(conn, code, true),
            ClassCommand::Leave => self.leave_class(conn),
            ClassCommand::Show => self.show_class(conn),
            ClassCommand::Teach(command) => {
                let id = self.classes.taught_by(self.directory.named(conn)?)?.id;
                self.teach(conn, id, command)?;
                self.follow_language(conn, id);
                Ok(())
            }
        }
    }

    fn show_class(&mut self, conn: ConnId) -> Handled {
        let member = self.directory.named(conn).ok().filter(|person| person.class.is_some());
        match member.map(|person| self.classes.taught_by(person)) {
            Some(Ok(class)) => self.show_view(conn, class.id, None),
            Some(Err(_)) => self.answer_with_screen(conn),
            None => self.answer(conn, read::help(self, conn, Topic::Class)),
        }
    }

    fn teach(&mut self, conn: ConnId, id: ClassId, command: &Teach) -> Handled {
        let class = self.classes.get(Some(id))?;
        match command {
            // These only read.
            Teach::Standings { today } => {
                self.costly_answer(conn, read::standings(self, class, *today))
            }
            Teach::Results => {
                self.check_backlog()?;
                Err(read::results(class.results()))
            }
            Teach::Summary => read::summary(self, class),
            Teach::Progress(None) => read::class_progress(self, class),
            Teach::Progress(Some(name)) => {
                read::pupil_progress(self, class, self.pupil_named(id, name)?.0, false)
            }
            Teach::ProgressCsv => Err(read::progress_csv(self, class, b',', |csv| {
                Event::Progress { csv: csv.into() }
            })),

            Teach::Start(None) => self.offer_rounds(conn),
            Teach::Start(Some(request)) => self.start_round(conn, id, request),
            Teach::Stop if class.running().is_none() => Err(Refusal::NoRound.into()),
            Teach::Stop => {
                self.stop_round(id);
                Ok(())
            }
            Teach::Pause(paused) => {
                self.pause_class(id, *paused);
                self.show_view(conn, id, None)
            }
            Teach::Pair(names) => self.pair(conn, id, names),

            Teach::View { refresh } => self.show_view(conn, id, *refresh),
            Teach::Clear => {
                self.cx.send(conn, Event::Clear);
                self.show_view(conn, id, None)
            }
            Teach::Screen(true) => self.make_screen_code(conn, id),
            Teach::Screen(false) => {
                self.change_class(id, Class::cancel_screen_codes);
                self.close_projectors(id);
                self.answer(conn, Notice::ScreenCancelled)
            }

            Teach::Announce(text) => self.announce_to_class(conn, id, text),
            Teach::Chat(on) => {
                self.change_class(id, |class| class.settings_mut().chat = *on);
                self.tell_class(id, Notice::ClassChat { on: *on });
                Ok(())
            }
            Teach::Lock(locked) => {
                self.change_class(id, |class| class.settings_mut().locked = *locked);
                self.answer(conn, Notice::ClassLocked { locked: *locked })
            }
            Teach::Mute { pupil, muted } => self.mute(conn, id, pupil, *muted),
            Teach::Remove(pupil) => self.remove_pupil(conn, id, pupil),
            Teach::RemoveSince(since) => self.remove_since(conn, id, *since),
            Teach::Restore(pupil) => self.restore_pupil(conn, id, pupil),
            Teach::Free(pupil) => self.free_name(conn, id, pupil),

            Teach::Admit { pupil, number } => self.admit(conn, id, pupil.as_deref(), *number),
            Teach::Roster => self.begin_paste(conn, Purpose::Roster),
            Teach::Rename { pupil, name } => self.rename_pupil(conn, id, pupil, name),
            Teach::Merge { pupil, into } => self.merge_pupils(conn, id, pupil, into),
            Teach::Teacher { pupil, on } => self.set_teacher(conn, id, pupil, *on),
            Teach::Support { pupil, on } => self.set_support(conn, id, pupil, *on),

            Teach::Lesson { material, name: None } => {
                self.begin_paste(conn, Purpose::Lesson(*material))
            }
            Teach::Lesson { material, name: Some(name) } => {
                self.choose_list(conn, id, *material, name)
            }
            Teach::ShowLesson => self.show_lesson(conn, id),
            Teach::Save(name) => self.save_lesson(conn, id, name),
            Teach::Undo => self.undo_lesson(conn, id),
            Teach::Judge { word, accepted } => self.judge_for_class(conn, id, word, *accepted),
            Teach::End => self.end_class(conn, id),
        }
    }

    /// A class's language is the one that its teacher last taught in.
    fn follow_language(&mut self, conn: ConnId, id: ClassId) {
        let language = self.directory.terminal(conn).language;
        let is_stale = |class: &Class| class.settings().language != language && !class.has_ended();
        if self.classes.get(Some(id)).is_ok_and(is_stale) {
            self.change_class(id, |class| class.settings_mut().language = language);
        }
    }

    /// Changes a class, and has it saved.
    fn change_class<T>(&mut self, id: ClassId, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        self.classes.change(&mut self.cx, id, change)
    }

    fn pupil_named(&self, id: ClassId, name: &str) -> Result<(PupilNo, Pupil), Refusal> {
        let class = self.classes.get(Some(id))?;
        let found = Name::parse(name).and_then(|name| class.pupil_named(&name));
        let (number, pupil) = found.ok_or(Refusal::NoSuchPupil)?;
        Ok((number, pupil.clone()))
    }

    /// Tells everyone in a class who is connected.
    fn tell_class(&mut self, id: ClassId, event: impl Into<Event>) {
        let event = event.into();
        for conn in self.directory.present(Some(id)).filter_map(|id| self.directory.conn_of(id)) {
            self.cx.send(conn, event.clone());
        }
    }

    /// Tells a person, unless they are somewhere else than in this class.
    fn tell_member(&mut self, id: ClassId, person: PersonId, event: impl Into<Event>) {
        if self.directory.is_member(person, id) {
            self.tell(person, event);
        }
    }

    fn tell_teachers(&mut self, id: ClassId, event: impl Into<Event>) {
        let event = event.into();
        for (teacher, _) in self.classes.get(Some(id)).map(Class::teachers).unwrap_or_default() {
            self.tell_member(id, teacher, event.clone());
        }
    }

    /// The pupils and teachers who have this class open, connected or not.
    fn members(&self, class: &Class) -> Vec<PersonId> {
        let teachers = class.teachers().into_iter().map(|(teacher, _)| teacher);
        let listed = class.pupils().map(|(_, pupil)| pupil.person).chain(teachers);
        listed.filter(|id| self.directory.is_member(*id, class.id)).collect()
    }

    /// Stops these people's games as they stand, so that taking them away is no resignation.
    fn wind_up_tables(&mut self, people: &[PersonId]) {
        for &id in people {
            if let Some(game) = self.directory.table_of(id) {
                self.change_table(game, |table| {
                    if table.holds(id) {
                        table.stop();
                    }
                });
            }
        }
    }
}
