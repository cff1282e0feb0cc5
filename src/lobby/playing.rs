//! Making moves, and leaving a table.

use super::Lobby;
use super::line::Handled;
use crate::ids::{ConnId, GameId, PersonId};
use crate::protocol::{GameCommand, Place, Refusal};
use crate::session::Table;

impl Lobby {
    pub(super) fn make_move(&mut self, conn: ConnId, command: &GameCommand) -> Handled {
        let (id, game) = self.running_seat(conn)?;
        if let GameCommand::Add(_) = command {
            self.check_may_propose(id)?;
        }
        match self.at_table(game, |table| table.command(id, command)) {
            Err(Refusal::Rules(problem)) if problem.refusal.is_out_of_turn_blank() => {
                self.show_screen(conn);
                Ok(())
            }
            outcome => Ok(outcome?),
        }
    }

    /// The person on a connection, and the running game that they play in.
    pub(super) fn running_seat(&self, conn: ConnId) -> Result<(PersonId, GameId), Refusal> {
        match self.place(conn) {
            Place::Playing(_) => Ok((self.named(conn)?.id, self.table_at(conn)?.id)),
            Place::Unnamed => Err(Refusal::NameFirst),
            Place::Waiting => Err(Refusal::NotStarted),
            Place::Watching => Err(Refusal::OnlyWatching),
            Place::Lobby | Place::Finished => Err(Refusal::NotAtTable),
        }
    }

    /// Whoever ends a game by leaving stays at its table, to see how it came out.
    pub(super) fn leave(&mut self, conn: ConnId) -> Handled {
        let id = self.named(conn)?.id;
        if let Ok((id, game)) = self.running_seat(conn) {
            return Ok(self.at_table(game, |table| table.resign(id))?);
        }
        if self.set_dialogue(conn, None).is_none() {
            self.table_at(conn)?;
        }
        self.step_away(id);
        self.show_screen(conn);
        Ok(())
    }

    /// Takes a person away from their table. A seat in a running game stays theirs.
    pub(super) fn step_away(&mut self, id: PersonId) {
        let Some(game) = self.game_of(id) else {
            return;
        };
        let (holds, waiting) =
            self.table(game).map_or((false, false), |table| (table.holds(id), table.is_waiting()));
        if waiting || !holds {
            self.unseat(id);
        }
        self.change_table(game, |table| table.part(id));
        if waiting && holds {
            self.change_table(game, Table::save);
            self.show_waiting(game);
        }
    }

    /// Takes a person away from their table, and from any seat there.
    pub(super) fn turn_out(&mut self, id: PersonId) {
        if let Some(game) = self.game_of(id) {
            self.step_away(id);
            self.change_table(game, |table| table.expel(id));
            self.unseat(id);
        }
    }

    pub(super) fn unseat(&mut self, id: PersonId) {
        let Some(person) = self.people.get_mut(&id) else {
            return;
        };
        person.table = None;
        match person.conn {
            Some(conn) => self.change_link(conn, |link| link.watching = None),
            None => self.let_go(id),
        }
    }
}
