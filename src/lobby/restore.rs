//! Taking up where the last run left off.

use std::net::IpAddr;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::visitor::{Link, Visitor};
use super::{Lobby, Timer};
use crate::guard::guarded;
use crate::ids::{ConnId, GameId};
use crate::protocol::{Event, Notice, Terminal, Wire};
use crate::session::{Chair, Table};
use crate::store::{self, LinkRow, Record, Saved, SavedTable};

const HOUR_SECONDS: i64 = 60 * 60;

impl Lobby {
    /// Returns those of the `inherited` connections that can go on, and how.
    pub fn restore(
        &mut self,
        saved: Saved,
        inherited: &[(ConnId, IpAddr)],
    ) -> Vec<(ConnId, IpAddr, Terminal, Wire)> {
        self.counters = saved.checkpoint.counters;
        self.vocabulary.accepted = Arc::new(saved.accepted_words.into());
        self.bans.extend(saved.bans);
        saved.classes.into_iter().for_each(|class| self.load_class(class));
        saved.people.into_iter().for_each(|person| self.load_person(person));
        let games: Vec<_> =
            saved.tables.iter().filter_map(|table| self.restore_table(table)).collect();

        let addresses: FxHashMap<_, _> = inherited.iter().copied().collect();
        let links = saved.links.iter();
        let links =
            links.filter_map(|row| self.restore_link(row, addresses.get(&row.conn).copied()));
        let links: Vec<_> = links.collect();

        for game in games {
            self.reopen_table(game);
        }
        self.restore_rounds();
        // Nobody needs to hear how the tables were put back, only what they now are.
        self.out.events.clear();
        for &(conn, _, terminal, wire) in &links {
            self.out.asker = Some(conn);
            self.out.send(conn, Event::Settings(terminal));
            self.out.send(conn, Notice::Restarted { mid_line: wire.mid_line });
            self.show_screen(conn);
        }
        self.out.asker = None;
        links
    }

    fn restore_table(&mut self, saved: &SavedTable) -> Option<GameId> {
        let (game, class) = (saved.row.id, saved.row.class);
        let restored = guarded(|| Table::restore(saved, |terms| self.table_words(terms, class)));
        let Some(table) = restored.flatten() else {
            tracing::error!(%game, "a saved game could not be read, and was ended");
            self.out.records.push(Record::TableDropped(game));
            return None;
        };
        for holder in table.chairs().iter().filter_map(Chair::holder) {
            self.people.entry(holder).and_modify(|person| person.table = Some(game));
        }
        self.insert_table(table);
        Some(game)
    }

    fn restore_link(
        &mut self,
        row: &LinkRow,
        address: Option<IpAddr>,
    ) -> Option<(ConnId, IpAddr, Terminal, Wire)> {
        let (conn, id, unix) = (row.conn, row.person, self.unix);
        let link = store::decode::<Link>(&row.body).filter(|_| self.people.contains_key(&id));
        let Some((address, link)) = address.zip(link) else {
            // They were here until the server went down. Absence is counted in
            // days, so a recent arrival's time need not slow the start.
            if self.person(id).is_ok_and(|person| unix - person.seen > HOUR_SECONDS) {
                self.change_person(id, |person| person.seen = unix);
            }
            self.out.records.push(Record::LinkClosed(conn));
            return None;
        };
        self.visitors.insert(conn, Visitor::new(address, link));
        self.attach(conn, id, None);
        self.note_address(id);
        let person = self.people.get_mut(&id)?;
        person.table = person.table.or(link.watching).filter(|game| self.tables.contains_key(game));
        if let Some(table) = person.table.and_then(|game| self.tables.get_mut(&game)) {
            table.attend(id);
        }
        Some((conn, address, link.terminal, link.wire))
    }

    /// Frees the seats of those who no longer wait, and starts clocks and bots.
    fn reopen_table(&mut self, game: GameId) {
        let waiting = self.table(game).ok().filter(|table| table.is_waiting());
        let seated = waiting.into_iter().flat_map(Table::chairs).filter_map(Chair::holder);
        for id in seated.filter(|id| self.conn_of(*id).is_none()).collect::<Vec<_>>() {
            self.step_away(id);
        }
        self.change_table(game, |_| {});
    }

    fn restore_rounds(&mut self) {
        for id in self.classes.keys().copied().collect::<Vec<_>>() {
            let Some(round) = self.class(Some(id)).ok().and_then(|class| class.running()) else {
                continue;
            };
            let games = round.tables.iter().map(|(game, _)| *game);
            let lost: Vec<_> = games.filter(|game| !self.tables.contains_key(game)).collect();
            self.out.set(Timer::Round(id), round.ends());
            lost.into_iter().for_each(|game| self.close_round_table(Some(id), game, None));
        }
    }
}
