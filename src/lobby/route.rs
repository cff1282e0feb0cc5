//! Which handler a command goes to.

use super::Lobby;
use super::line::{Halt, Handled};
use super::visitor::Dialogue;
use crate::ids::ConnId;
use crate::protocol::{Command, Event, GameCommand, Place, Refusal};
use crate::rules::Action;

impl Lobby {
    pub(super) fn route(&mut self, conn: ConnId, command: &Command) -> Handled {
        if let Ok(table) = self.table_at(conn)
            && table.is_busy()
            && table.holds(self.named(conn)?.id)
            && !self.storage_failing
        {
            return Err(Halt::ForTable(table.id));
        }
        let is_knocking = matches!(self.dialogue(conn), Some(Dialogue::Knocking { .. }));
        match command {
            Command::Operator(request) => return self.operate(conn, request),
            Command::Unreadable(refusal) => Err(refusal.clone())?,
            Command::Set(setting) => self.change_setting(conn, *setting),
            Command::Help(topic) => {
                self.out.send(conn, Event::Help { topic: *topic, place: self.place(conn) });
            }
            Command::Quit(reason) => self.lines.current.farewell = Some(*reason),
            Command::Text(text) => self.read_text(conn, text)?,
            Command::Back => self.go_back(conn)?,
            Command::Resume(code) => self.resume(conn, code)?,
            _ if is_knocking => Err(Refusal::AwaitingTeacher)?,

            Command::Name(name) => self.take_name(conn, name)?,
            Command::Code { renew } => self.show_code(conn, *renew)?,
            Command::Keep => self.keep_name(conn)?,
            Command::Done => self.finish_paste(conn)?,

            Command::Tables { page } => self.list_tables(conn, *page),
            Command::Who { page } => self.list_people(conn, *page),
            Command::Board => self.show_board(conn)?,
            Command::Say(text) => self.say(conn, text)?,

            Command::Play(order) => self.play(conn, order)?,
            Command::Join(table) => self.join(conn, table)?,
            Command::Watch(table) => self.watch(conn, table)?,
            Command::Start => self.start_early(conn)?,
            Command::Bot(level) => self.add_bot(conn, *level)?,
            Command::Again => self.offer_rematch(conn)?,
            Command::Leave => self.leave(conn)?,
            Command::Game(command) => self.make_move(conn, command)?,

            Command::Hint => self.hint(conn)?,
            Command::Check(word) => self.check_word(conn, word)?,
            Command::Anagram { letters, page } => self.anagram(conn, letters, *page)?,
            Command::Review { game, page } => self.review(conn, *game, *page)?,
            Command::Replay { game, page } => self.replay(conn, *game, *page)?,
            Command::History { page } => self.history(conn, *page)?,
            Command::Top { kind, language } => self.top(conn, *kind, *language)?,
            Command::Stats(name) => self.stats(conn, name.as_deref())?,

            Command::Class(_) if matches!(self.dialogue(conn), Some(Dialogue::Paste(_))) => {
                Err(Refusal::PasteOpen)?
            }
            Command::Class(command) => self.class_command(conn, command)?,
        }
        Ok(())
    }

    /// A line without a slash.
    fn read_text(&mut self, conn: ConnId, line: &str) -> Handled {
        let text = line.trim();
        match (self.place(conn), self.dialogue(conn)) {
            (Place::Playing(_), _) => {
                self.make_move(conn, &GameCommand::Act(Action::Line(text.to_owned())))
            }
            (_, Some(Dialogue::Paste(_))) => self.paste_line(conn, line),
            (_, Some(Dialogue::Menu(step))) => self.answer_menu(conn, *step, text),
            _ if text.is_empty() => {
                self.show_screen(conn);
                Ok(())
            }
            (_, Some(Dialogue::Knocking { .. })) => Err(Refusal::AwaitingTeacher.into()),
            (Place::Waiting, _) => Err(Refusal::NotStarted.into()),
            (Place::Watching, _) => Err(Refusal::OnlyWatching.into()),
            (Place::Unnamed, _) if text.starts_with(char::is_numeric) => self.take_code(conn, text),
            (Place::Unnamed, _) => self.take_name(conn, text),
            (Place::Lobby | Place::Finished, _) => self.choose(conn, text),
        }
    }

    fn go_back(&mut self, conn: ConnId) -> Handled {
        match (self.place(conn), self.dialogue(conn)) {
            (Place::Playing(_), _) => self.make_move(conn, &GameCommand::Act(Action::Back)),
            (_, None) => Err(Refusal::NothingToEnd.into()),
            _ => {
                self.set_dialogue(conn, None);
                self.show_screen(conn);
                Ok(())
            }
        }
    }
}
