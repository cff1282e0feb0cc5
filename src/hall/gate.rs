//! The commit gate. An event passes only when every record made before it is
//! on the disk, so nobody sees what a crash could undo.
//!
//! This is group commit: one group is at the store while the next one gathers. The slower the
//! disk, the larger the groups.
//!
//! The store answers a group's queries before it takes the next. So a group has
//! only one long query, and the others wait their turn here.

use std::collections::VecDeque;
use std::mem;

use crate::ids::ConnId;
use crate::lobby::Delivery;
use crate::records::{Query, Record};

#[derive(Default)]
pub struct Gate {
    records: Vec<Record>,
    long_queries: VecDeque<(ConnId, Query)>,
    gathering: Group,
    out: Option<Group>,
    passed: VecDeque<Delivery>,
}

#[derive(Default)]
struct Group {
    writes: bool,
    queries: Vec<(ConnId, Query)>,
    held: Vec<Delivery>,
}

impl Gate {
    pub fn add(&mut self, records: &mut Vec<Record>, queries: &mut Vec<(ConnId, Query)>) {
        self.gathering.writes |= !records.is_empty();
        self.records.append(records);
        for (conn, query) in queries.drain(..) {
            if query.is_long() {
                self.long_queries.push_back((conn, query));
            } else {
                self.gathering.queries.push((conn, query));
            }
        }
    }

    /// Forgets the long query of a connection that has gone.
    pub fn cancel_query(&mut self, conn: ConnId) {
        self.long_queries.retain(|(asker, _)| *asker != conn);
    }

    pub fn admit(&mut self, delivery: Delivery) {
        let mut newest_first = std::iter::once(&mut self.gathering).chain(&mut self.out);
        match newest_first.find(|group| group.writes) {
            Some(group) => group.held.push(delivery),
            None => self.passed.push_back(delivery),
        }
    }

    /// Passes an event at once. It must reveal nothing that is uncommitted.
    pub fn let_past(&mut self, delivery: Delivery) {
        self.passed.push_back(delivery);
    }

    pub fn next_passed(&mut self) -> Option<Delivery> {
        self.passed.pop_front()
    }

    pub fn passed(&self) -> usize {
        self.passed.len()
    }

    /// How many queries are at the store, or will go with the next group.
    pub fn queries(&self) -> usize {
        self.gathering.queries.len() + self.out.as_ref().map_or(0, |group| group.queries.len())
    }

    pub fn is_empty(&self) -> bool {
        self.out.is_none() && !self.has_gathered()
    }

    fn has_gathered(&self) -> bool {
        self.gathering.writes || !self.gathering.queries.is_empty() || !self.long_queries.is_empty()
    }

    /// What to commit next, unless there is nothing or a group is still out.
    pub fn send_out(&mut self) -> Option<(Vec<Record>, Vec<Query>)> {
        if self.out.is_some() || !self.has_gathered() {
            return None;
        }
        if let Some(long) = self.long_queries.pop_front() {
            self.gathering.queries.push(long);
        }
        // The next group is likely to be about as large.
        let held = Vec::with_capacity(self.gathering.held.len());
        let records = Vec::with_capacity(self.records.len());
        let next = Group { held, ..Group::default() };
        let group = self.out.insert(mem::replace(&mut self.gathering, next));
        let queries = group.queries.iter().map(|(_, query)| query.clone()).collect();
        Some((mem::replace(&mut self.records, records), queries))
    }

    /// The group that was out is on the disk. Returns who asked what with it.
    pub fn commit(&mut self) -> Vec<(ConnId, Query)> {
        let group = self.out.take().unwrap_or_default();
        // The group's buffer replaces the queue's, which would otherwise stay as
        // large as the largest group ever was.
        let earlier = mem::replace(&mut self.passed, group.held.into());
        earlier.into_iter().rev().for_each(|delivery| self.passed.push_front(delivery));
        group.queries
    }
}
