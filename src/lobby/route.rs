//! Which handler a command goes to.

use super::dialogue::Dialogue;
use super::line::{COSTLY, Halt, Handled};
use super::{Lobby, read};
use crate::ids::ConnId;
use crate::protocol::{Command, Event, GameCommand, Place, Refusal};
use crate::rules::Action;

impl Lobby {
    pub(super) fn route(&mut self, conn: ConnId, command: &Command) -> Handled {
        if let Ok(table) = self.table_at(conn)
            && table.is_busy()
            && table.holds(self.directory.named(conn)?.id)
            && !self.storage_failing
        {
            return Err(Halt::ForTable(table.id));
        }
        match command {
            Command::Operator(request) => self.operate(conn, request),
            Command::Unreadable(refusal) => Err(refusal.clone().into()),
            Command::Set(setting) => self.change_setting(conn, *setting),
            Command::Help(topic) => self.answer(conn, read::help(self, conn, *topic)),
            Command::Quit(reason) => {
                self.cx.line.farewell = Some(*reason);
                Ok(())
            }
            _ if self.classes.projected_on(conn).is_some() => self.answer_projector(conn, command),
            Command::Text(text) => self.read_text(conn, text),
            Command::Back => self.go_back(conn),
            Command::Resume(code) => self.resume(conn, code),
            _ if self.classes.knock_of(conn).is_some() => Err(Refusal::AwaitingTeacher.into()),

            // These only read.
            Command::Tables { page } => self.answer(conn, read::tables(self, conn, *page)),
            Command::Who { page } => self.answer(conn, read::who(self, conn, *page)),
            Command::Check(word) => self.answer(conn, read::check(self, conn, word)?),
            Command::Anagram { letters, page } => read::anagram(self, conn, letters, *page),
            Command::Review { game, page } => read::review(self, conn, *game, *page),
            Command::Replay { game, page } => read::replay(self, conn, *game, *page),
            Command::History { page } => {
                self.costly_answer(conn, read::history(self, conn, *page)?)
            }
            Command::Top { kind, language, options } => {
                self.costly_answer(conn, read::top(self, conn, *kind, *language, options)?)
            }
            Command::Stats(name) => {
                self.costly_answer(conn, read::stats(self, conn, name.as_deref())?)
            }

            Command::Progress => read::own_progress(self, conn),
            Command::Lesson => self.answer(conn, read::lesson_words(self, conn)?),

            Command::Name(name) => self.take_name(conn, name),
            Command::Code { renew } => self.show_code(conn, *renew),
            Command::Keep => self.keep_name(conn),
            Command::Done => self.finish_paste(conn),
            Command::Attach(piece) => self.attach_to_paste(conn, piece),
            Command::Preview(roles) => self.preview_paste(conn, roles.as_deref()),
            Command::Board => {
                self.table_at(conn)?;
                self.show_board(conn);
                Ok(())
            }
            Command::Say(text) => self.say(conn, text),
            Command::Play(request) => self.play(conn, request),
            Command::Join(table) => self.join(conn, table),
            Command::Watch(table) => self.watch(conn, table),
            Command::Start => self.start_early(conn),
            Command::Bot(level) => self.add_bot(conn, *level),
            Command::Again(options) => self.offer_rematch(conn, options),
            Command::Leave => self.leave(conn),
            Command::Game(command) => self.make_move(conn, command),
            Command::Hint => self.hint(conn),
            Command::Class(_)
                if matches!(self.directory.dialogue(conn), Some(Dialogue::Paste(_))) =>
            {
                Err(Refusal::PasteOpen.into())
            }
            Command::Class(command) => self.class_command(conn, command),
        }
    }

    /// A projector can only look.
    fn answer_projector(&mut self, conn: ConnId, command: &Command) -> Handled {
        match command {
            Command::Text(text) if text.trim().is_empty() => self.answer_with_screen(conn),
            Command::Board => self.answer_with_screen(conn),
            Command::Class(_) => Err(Refusal::TeacherOnly.into()),
            _ => Err(Refusal::OnlyLooking.into()),
        }
    }

    /// Ends a handler with one event for its connection.
    pub(super) fn answer(&mut self, conn: ConnId, event: impl Into<Event>) -> Handled {
        self.cx.send(conn, event);
        Ok(())
    }

    pub(super) fn costly_answer(&mut self, conn: ConnId, event: Event) -> Handled {
        self.cx.line.cost = Some(COSTLY);
        self.answer(conn, event)
    }

    /// Ends a handler by showing the connection where it now is.
    pub(super) fn answer_with_screen(&mut self, conn: ConnId) -> Handled {
        self.show_screen(conn);
        Ok(())
    }

    /// A line without a slash.
    fn read_text(&mut self, conn: ConnId, line: &str) -> Handled {
        let text = line.trim();
        match (self.place(conn), self.directory.dialogue(conn)) {
            (Place::Playing(_), _) => {
                self.make_move(conn, &GameCommand::Act(Action::Line(text.to_owned())))
            }
            (_, Some(Dialogue::Paste(_))) => self.paste_line(conn, line),
            (_, Some(Dialogue::Menu(step))) => self.answer_menu(conn, *step, text),
            (_, Some(Dialogue::RoundMenu)) => self.choose_round(conn, text),
            _ if text.is_empty() => self.answer_with_screen(conn),
            (_, Some(Dialogue::NearName { .. })) => self.answer_near_name(conn, text),
            _ if self.classes.knock_of(conn).is_some() => Err(Refusal::AwaitingTeacher.into()),
            (Place::Waiting, _) => Err(Refusal::NotStarted.into()),
            (Place::Watching, _) => Err(Refusal::OnlyWatching.into()),
            (Place::Unnamed, _) if text.starts_with(char::is_numeric) => self.take_code(conn, text),
            (Place::Unnamed, _) => self.answer_with_name(conn, text),
            (Place::Lobby | Place::Finished, _) => self.choose(conn, text),
        }
    }

    fn go_back(&mut self, conn: ConnId) -> Handled {
        if let Place::Playing(_) = self.place(conn) {
            self.make_move(conn, &GameCommand::Act(Action::Back))
        } else if self.end_dialogue(conn) {
            self.answer_with_screen(conn)
        } else {
            Err(Refusal::NothingToEnd.into())
        }
    }
}
