//! Playing again at a finished table.

use rand::Rng;

use super::Lobby;
use super::line::Handled;
use crate::ids::{ConnId, GameId};
use crate::protocol::{Notice, Refusal};
use crate::session::{Chair, TableRequest};

impl Lobby {
    pub(super) fn offer_rematch(&mut self, conn: ConnId) -> Handled {
        let id = self.directory.named(conn)?.id;
        let table = self.table_at(conn).ok().filter(|table| table.is_over());
        let game = table.ok_or(Refusal::NoFinishedGame)?.id;
        self.at_table(game, |table| table.offer_rematch(id))?;
        self.start_agreed_rematches();
        Ok(())
    }

    pub(super) fn start_agreed_rematches(&mut self) {
        while let Some(game) = self.tables.take_agreed() {
            self.start_rematch(game);
        }
    }

    /// Everyone still at a finished table wants another game. If they are too
    /// few, they wait for others as after `/play`.
    fn start_rematch(&mut self, game: GameId) {
        let has_room = self.make_room(1).is_ok();
        let id = self.cx.counters.next_game();
        // A class's lesson may have changed since the game ended.
        if self.tables.get(game).is_ok_and(|table| table.class.is_some()) {
            self.refresh_words_at(vec![game]);
        }
        let Some(table) = self.tables.rematch(game, id, self.cx.deals.next_u64()) else { return };
        if !has_room {
            self.close_table(game, Notice::TableClosed);
        } else if table.can_start() {
            self.open_table(table);
            self.start_table(id, &[]);
        } else if let Some(person) = table.chairs().iter().find_map(Chair::keyboard) {
            let request =
                TableRequest::plain(table.terms().clone(), table.name().map(str::to_owned));
            if self.seat_as_requested(person, request).is_err() {
                self.close_table(game, Notice::TableClosed);
            }
        }
    }
}
