//! Taking up where the last run left off.

use std::net::IpAddr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::directory::{AtTable, Link};
use super::{Lobby, Timer, tables};
use crate::ids::{ConnId, GameId};
use crate::protocol::{Event, Notice, Terminal, Wire};
use crate::records::{self, LinkRow, Record, Saved, SavedTable};
use crate::session::{Chair, Table};

const HOUR_SECONDS: i64 = 60 * 60;

impl Lobby {
    /// Returns those of the `inherited` connections that can go on, and how.
    /// Their sockets count as admitted.
    pub fn restore(
        &mut self,
        saved: Saved,
        inherited: &[(ConnId, IpAddr)],
    ) -> Vec<(ConnId, IpAddr, Terminal, Wire)> {
        self.cx.counters = saved.checkpoint.counters;
        self.vocabulary.accepted = Arc::new(saved.accepted_words.into());
        self.admission.restore_bans(saved.bans);
        saved.classes.into_iter().for_each(|class| self.restore_class(class));
        saved.people.into_iter().for_each(|person| self.load_person(person));
        let games: Vec<_> =
            saved.tables.iter().filter_map(|table| self.restore_table(table)).collect();

        let addresses: FxHashMap<_, _> = inherited.iter().copied().collect();
        let restore = |row: &LinkRow| self.restore_link(row, addresses.get(&row.conn).copied());
        let links: Vec<_> = saved.links.iter().filter_map(restore).collect();
        for game in games {
            self.reopen_table(game);
        }
        self.close_lost_round_tables();
        for class in self.classes.iter().filter(|class| class.plan().is_some()) {
            self.cx.set_timer(Timer::Seating(class.id), self.cx.now);
        }

        // Nobody needs to hear how the tables were put back, only what they now are.
        self.cx.out.events.clear();
        for &(conn, _, terminal, wire) in &links {
            self.cx.asker = Some(conn);
            self.cx.send(conn, Event::Settings(terminal));
            self.cx.send(conn, Notice::Restarted { mid_line: wire.mid_line });
            self.show_screen(conn);
        }
        self.cx.asker = None;
        links
    }

    fn restore_table(&mut self, saved: &SavedTable) -> Option<GameId> {
        let game = saved.row.id;
        let restore =
            || Table::restore(saved, |terms| self.table_words(terms, saved.row.class, false));
        let Ok(Some(table)) = tables::run_apart(restore) else {
            tracing::error!(%game, "a saved game could not be read, and was ended");
            self.cx.save(Record::TableDropped(game));
            return None;
        };
        for holder in table.chairs().iter().filter_map(Chair::holder) {
            self.directory.set_table(&mut self.cx, holder, Some(AtTable::Seated(game)));
        }
        self.insert_table(table);
        if saved.row.class.is_some() {
            self.refresh_words_at(vec![game]);
        }
        Some(game)
    }

    fn restore_link(
        &mut self,
        row: &LinkRow,
        address: Option<IpAddr>,
    ) -> Option<(ConnId, IpAddr, Terminal, Wire)> {
        let (conn, id) = (row.conn, row.person);
        let person = self.directory.person(id).ok();
        let link = person.and_then(|_| records::decode::<Link>(&row.body));
        let Some((address, link)) = address.zip(link) else {
            // They were here until the server went down. Absence is counted in days,
            // so the start is not slowed by saving a time that is off by under an hour.
            if person.is_some_and(|person| self.cx.unix - person.seen > HOUR_SECONDS) {
                self.directory.note_seen(&mut self.cx, id);
            }
            self.cx.save(Record::LinkClosed(conn));
            return None;
        };
        self.admission.enter(address);
        self.directory.add_visitor(conn, address, link, self.cx.now);
        self.attach(conn, id, None);
        self.note_network(id);
        let table = self.directory.table_of(id).or(link.watching);
        match table.filter(|game| self.tables.get(*game).is_ok()) {
            Some(game) => {
                self.tables.restore_attendance(game, id);
                self.place_at(id, game);
            }
            None => self.directory.set_table(&mut self.cx, id, None),
        }
        Some((conn, address, link.terminal, link.wire))
    }

    /// Frees the seats of those who no longer wait, and starts clocks and bots.
    fn reopen_table(&mut self, game: GameId) {
        if let Ok(table) = self.tables.get(game)
            && table.is_waiting()
        {
            let seated = table.chairs().iter().filter_map(Chair::holder);
            let gone: Vec<_> = seated.filter(|id| self.directory.conn_of(*id).is_none()).collect();
            gone.into_iter().for_each(|id| self.step_away(id));
        }
        self.change_table(game, |_| {});
    }

    /// A round must not wait for a table that could not be read.
    fn close_lost_round_tables(&mut self) {
        let in_rounds =
            self.classes.iter().flat_map(|class| class.round_tables().map(|game| (class.id, game)));
        let lost: Vec<_> = in_rounds.filter(|(_, game)| self.tables.get(*game).is_err()).collect();
        for (class, game) in lost {
            self.close_round_table(Some(class), game, None);
        }
    }
}
