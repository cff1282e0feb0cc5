//! Playing again at a finished table.

use rand::Rng;

use super::Lobby;
use super::line::Handled;
use crate::ids::{ConnId, GameId};
use crate::protocol::{Notice, Refusal};
use crate::session::{Chair, Table, TableRequest};

impl Lobby {
    pub(super) fn offer_rematch(&mut self, conn: ConnId) -> Handled {
        let id = self.named(conn)?.id;
        let table = self.table_at(conn).ok().filter(|table| table.is_over());
        let game = table.ok_or(Refusal::NoFinishedGame)?.id;
        self.at_table(game, |table| table.offer_rematch(id))?;
        self.start_agreed_rematches();
        Ok(())
    }

    pub(super) fn start_agreed_rematches(&mut self) {
        while let Some(game) = self.agreed.pop() {
            if self.table(game).is_ok_and(Table::all_want_rematch) {
                self.start_rematch(game);
            }
        }
    }

    /// Everyone still at a finished table wants another game. If they are too
    /// few, they wait for others as after `/play`.
    fn start_rematch(&mut self, game: GameId) {
        let has_room = self.make_room(1).is_ok();
        let (id, seed) = (self.counters.next_game(), self.deals.next_u64());
        let Some(old) = self.tables.get_mut(&game) else {
            return;
        };
        let table = old.rematch(id, seed);
        let first = table.chairs().iter().find_map(Chair::keyboard);
        if !has_room {
            self.close_table(game, Notice::TableClosed);
        } else if table.can_start() {
            self.set_table(table);
            self.start_table(id, &[]);
        } else if let Some(person) = first {
            let (terms, name) = (table.terms().clone(), table.name().map(str::to_owned));
            if self.seat_by_order(person, TableRequest::plain(terms, name)).is_err() {
                self.close_table(game, Notice::TableClosed);
            }
        }
    }
}
