//! The operator's commands.

use std::net::IpAddr;
use std::sync::Arc;

use super::Lobby;
use super::line::{Halt, Handled};
use super::visitor::Visitor;
use crate::class::Class;
use crate::ids::{ConnId, PersonId};
use crate::people::{ClassCode, Name, NameKey};
use crate::protocol::{Caller, Event, Farewell, Notice, Report, Request, Status};
use crate::store::{Found, Query, Record, Whose};
use crate::words::Word;

/// Ends a command early: with a report of what was wrong, or to wait.
enum Early {
    Report(Report),
    Halt(Halt),
}

impl<T: Into<Halt>> From<T> for Early {
    fn from(halt: T) -> Self {
        Early::Halt(halt.into())
    }
}

impl Lobby {
    pub(super) fn operate(&mut self, conn: ConnId, request: &Request) -> Handled {
        match self.carry_out(request) {
            Ok(report) | Err(Early::Report(report)) => {
                self.out.send(conn, Event::Report(Box::new(report)));
                Ok(())
            }
            Err(Early::Halt(halt)) => Err(halt),
        }
    }

    fn carry_out(&mut self, request: &Request) -> Result<Report, Early> {
        Ok(match request {
            Request::Status => Report::Status(self.status()),
            Request::Who => Report::Who(self.callers()),
            Request::Announce { text } => {
                self.broadcast(&Notice::Announcement { text: text.join(" ") });
                Report::Announced { listeners: self.visitors.len() }
            }
            Request::Kick { player } => {
                let (id, conn) = self.connected_player(player)?;
                self.dismiss(conn, Farewell::Kicked);
                Report::Kicked(self.person(id)?.name.clone())
            }
            Request::Ban { target } => {
                let address = match target.parse::<IpAddr>() {
                    Ok(address) => Some(address.to_canonical()),
                    Err(_) => self.address(self.connected_player(target)?.1),
                };
                self.ban(address.ok_or(Early::Report(Report::NoSuchPlayer))?)
            }
            Request::Unban { address } => {
                let address = address.to_canonical();
                if !self.bans.remove(&address) {
                    return Ok(Report::NotBanned(self.bans.iter().copied().collect()));
                }
                self.out.records.push(Record::Ban { address, banned: false });
                Report::Unbanned(address)
            }
            Request::Code { player } => {
                let id = self.any_player(player)?;
                self.reissue_code(id)?
            }
            Request::Forget { player } => {
                let id = self.any_player(player)?;
                Report::Forgotten(self.forget(id)?)
            }
            Request::Words => {
                let proposed = match self.fetch(Query::Proposals)? {
                    Found::Proposals(proposed) => proposed.clone(),
                    _ => Vec::new(),
                };
                Report::Words { proposed, accepted: self.vocabulary.accepted.words().to_vec() }
            }
            Request::Accept { words } => self.judge_for_server(words, true)?,
            Request::Reject { words } => self.judge_for_server(words, false)?,
            Request::Export { code } => {
                let class = self.class_with(code)?;
                Report::Export { rows: class.result_rows(), language: class.head.language }
            }
            Request::Teacher { code } => {
                let head = &self.class_with(code)?.head;
                let teacher = Some(head.teacher).filter(|_| !head.ended);
                self.reissue_code(teacher.ok_or(Early::Report(Report::NoSuchClass))?)?
            }
        })
    }

    fn status(&self) -> Status {
        let rooms = || self.classes.values().map(|class| &class.room).chain([&self.outside]);
        let waiting = rooms().map(|room| room.waiting().len()).sum();
        Status {
            connections: self.visitors.len(),
            players: rooms().map(|room| room.names.len()).sum(),
            waiting,
            running: self.live_tables.saturating_sub(waiting),
            classes: self.classes.values().filter(|room| !room.class.head.ended).count(),
            bans: self.bans.iter().copied().collect(),
            storage_failing: self.storage_failing,
        }
    }

    fn callers(&self) -> Vec<Caller> {
        let mut visitors: Vec<_> =
            self.visitors.iter().map(|(conn, visitor)| (conn, &**visitor)).collect();
        visitors.sort_unstable_by_key(|(conn, _)| **conn);
        let caller = |(_, visitor): (_, &Visitor)| {
            let person = visitor.person.and_then(|id| self.person(id).ok());
            Caller {
                address: visitor.address,
                player: person.map(|person| (person.id, person.name.clone())),
                class: person.and_then(|person| Some(self.class(person.class).ok()?.code)),
                table: person.and_then(|person| person.table),
            }
        };
        visitors.into_iter().map(caller).collect()
    }

    fn connected_player(&self, player: &str) -> Result<(PersonId, ConnId), Early> {
        let (key, number) = (NameKey::of(player), player_number(player));
        let people = self.people.values().filter(|person| person.conn.is_some());
        let called = people.filter(|person| Some(person.id) == number || person.name.key() == key);
        let id = the_one(called.map(|person| (person.id, person.seen)).collect())?;
        self.conn_of(id).map(|conn| (id, conn)).ok_or(Early::Report(Report::NoSuchPlayer))
    }

    fn any_player(&mut self, player: &str) -> Result<PersonId, Early> {
        let by_name = || Whose::NameKey(NameKey::of(player).to_string());
        the_one(self.load_people(player_number(player).map_or_else(by_name, Whose::Id))?.0)
    }

    fn class_with(&mut self, code: &str) -> Result<&Class, Early> {
        let id = ClassCode::parse(code).map(|code| self.find_class(code)).transpose()?;
        self.class(id.flatten()).map_err(|_| Early::Report(Report::NoSuchClass))
    }

    fn ban(&mut self, address: IpAddr) -> Report {
        self.bans.insert(address);
        self.out.records.push(Record::Ban { address, banned: true });
        let there = self.visitors.iter().filter(|(_, visitor)| visitor.address == address);
        let conns: Vec<_> = there.map(|(conn, _)| *conn).collect();
        conns.iter().for_each(|conn| self.dismiss(*conn, Farewell::Kicked));
        Report::Banned { address, closed: conns.len() }
    }

    fn reissue_code(&mut self, id: PersonId) -> Result<Report, Early> {
        let name = self.person(id)?.name.clone();
        let code = self.renew_code(id);
        // Whoever is connected under the old code must not read the new one.
        if let Some(visitor) = self.conn_of(id).and_then(|conn| self.visitors.get_mut(&conn)) {
            visitor.code = None;
        }
        Ok(Report::Code { name, code })
    }

    fn forget(&mut self, id: PersonId) -> Result<Name, Halt> {
        let name = self.person(id)?.name.clone();
        self.forget_in_class(id)?;
        if let Some(conn) = self.conn_of(id) {
            self.dismiss(conn, Farewell::Kicked);
        }
        self.turn_out(id);
        let once_seated = self.tables.values().filter(|table| !table.seats_of(id).is_empty());
        for game in once_seated.map(|table| table.id).collect::<Vec<_>>() {
            self.change_table(game, |table| table.pass_seat(id, NOBODY, &Name::forgotten()));
        }
        self.people.remove(&id);
        self.out.records.push(Record::PersonForgotten(id));
        Ok(name)
    }

    fn judge_for_server(&mut self, texts: &[String], accepted: bool) -> Result<Report, Early> {
        let usable =
            |word: &Word| word.len() > 1 && !(accepted && self.vocabulary.blocked.contains(word));
        let read = |text: &String| {
            let word = Word::parse_any(text).ok().filter(usable);
            word.ok_or_else(|| Early::Report(Report::UnusableWord(text.clone())))
        };
        let words = texts.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let mut all = self.vocabulary.accepted.words().to_vec();
        all.retain(|word| !words.contains(word));
        all.extend(words.iter().filter(|_| accepted));
        self.vocabulary.accepted = Arc::new(all.into());
        self.out.records.extend(words.iter().map(|&word| Record::WordJudged { word, accepted }));
        self.refresh_words(|_| true);
        Ok(Report::Judged { words, accepted })
    }
}

/// Ids start at 1.
const NOBODY: PersonId = PersonId(0);

fn player_number(player: &str) -> Option<PersonId> {
    player.trim_start_matches('#').parse::<u32>().ok().map(|number| PersonId(number.into()))
}

fn the_one(mut matches: Vec<(PersonId, i64)>) -> Result<PersonId, Early> {
    matches.sort_unstable();
    match matches.as_slice() {
        [] => Err(Early::Report(Report::NoSuchPlayer)),
        [(id, _)] => Ok(*id),
        _ => Err(Early::Report(Report::Ambiguous(matches))),
    }
}
