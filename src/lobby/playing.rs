//! Making moves, asking for hints, and leaving a table.

use super::jobs::{JobPriority, answer_by_job};
use super::line::Handled;
use super::{Lobby, read};
use crate::ids::{ConnId, GameId, PersonId};
use crate::protocol::{Event, GameCommand, Place, Refusal};
use crate::session::Table;

impl Lobby {
    pub(super) fn make_move(&mut self, conn: ConnId, command: &GameCommand) -> Handled {
        let (id, game) = self.running_seat(conn)?;
        if let GameCommand::Add(_) = command
            && let Ok(class) = self.classes.get(self.directory.person(id)?.class)
            && !class.may_propose(id)
        {
            return Err(Refusal::NoMoreProposals.into());
        }
        match self.at_table(game, |table| table.command(id, command)) {
            Err(Refusal::Rules(problem)) if problem.refusal.is_out_of_turn_blank() => {
                self.answer_with_screen(conn)
            }
            outcome => Ok(outcome?),
        }
    }

    pub(super) fn hint(&mut self, conn: ConnId) -> Handled {
        let (id, game) = self.running_seat(conn)?;
        read::check_may_hint(self, conn, self.tables.get(game)?)?;
        self.check_backlog()?;
        let search = self.at_table(game, |table| table.hint(id))?;
        Err(answer_by_job(JobPriority::Play, || Event::Hint(Box::new(search()))))
    }

    /// The person on a connection, and the running game that they play in.
    fn running_seat(&self, conn: ConnId) -> Result<(PersonId, GameId), Refusal> {
        match self.place(conn) {
            Place::Playing(_) => Ok((self.directory.named(conn)?.id, self.table_at(conn)?.id)),
            Place::Unnamed => Err(Refusal::NameFirst),
            Place::Waiting => Err(Refusal::NotStarted),
            Place::Watching => Err(Refusal::OnlyWatching),
            Place::Lobby | Place::Finished => Err(Refusal::NotAtTable),
        }
    }

    /// Whoever ends a game by leaving stays at its table, to see how it came out.
    pub(super) fn leave(&mut self, conn: ConnId) -> Handled {
        let id = self.directory.named(conn)?.id;
        if let Ok((id, game)) = self.running_seat(conn) {
            return Ok(self.at_table(game, |table| table.resign(id))?);
        }
        if !self.end_dialogue(conn) {
            self.table_at(conn)?;
        }
        self.step_away(id);
        self.answer_with_screen(conn)
    }

    /// Takes a person away from their table. A seat in a running game stays theirs.
    pub(super) fn step_away(&mut self, id: PersonId) {
        let Some(game) = self.directory.table_of(id) else { return };
        let has_seat = self.tables.get(game).is_ok_and(|table| table.holds(id));
        let is_waiting = self.tables.get(game).is_ok_and(Table::is_waiting);
        if is_waiting || !has_seat {
            self.directory.set_table(&mut self.cx, id, None);
        }
        self.change_table(game, |table| table.part(id));
        if is_waiting && has_seat {
            self.change_table(game, Table::save);
            self.show_table(game);
        }
    }

    /// Takes a person away from their table, and from any seat there.
    pub(super) fn turn_out(&mut self, id: PersonId) {
        if let Some(game) = self.directory.table_of(id) {
            self.step_away(id);
            self.change_table(game, |table| table.expel(id));
            self.directory.set_table(&mut self.cx, id, None);
        }
    }
}
