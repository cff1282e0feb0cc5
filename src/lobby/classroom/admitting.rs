//! Waiting for the teacher, and being let in or sent away.

use crate::class::PupilNo;
use crate::ids::{ClassId, ConnId};
use crate::lobby::classes::{Knock, Repeat};
use crate::lobby::line::Handled;
use crate::lobby::{Lobby, Timer};
use crate::people::Name;
use crate::protocol::{Notice, Refusal};

impl Lobby {
    /// Has a connection wait for the teacher. `pupil` is the place that has the name, if any.
    pub(super) fn knock(
        &mut self,
        conn: ConnId,
        id: ClassId,
        name: Name,
        pupil: Option<PupilNo>,
    ) -> Handled {
        self.classes.knock(id, conn, name.clone(), pupil)?;
        self.directory.set_dialogue(conn, None);
        self.leave_table_for_class(conn);
        self.cx.set_timer(Timer::Unnamed(conn), None);

        // An address that guesses codes can make up any number of names, so new names count as one.
        let counted = if pupil.is_some() { name.clone() } else { Name::default() };
        if self.classes.is_first_time(id, &counted, Repeat::Knock, self.cx.now) {
            let notice = match pupil {
                Some(_) => Notice::PupilKnocks { pupil: name.clone() },
                None => Notice::GuesserKnocks { pupil: name.clone() },
            };
            self.tell_teachers(id, notice);
        }
        // With a second claim to the name, the first needs to see its number too.
        let claimants = self.claimants(id, &name);
        let to_show = if claimants.len() == 2 { claimants } else { vec![conn] };
        to_show.into_iter().for_each(|conn| self.show_screen(conn));
        Ok(())
    }

    fn claimants(&self, id: ClassId, name: &Name) -> Vec<ConnId> {
        self.classes.knocks_for(id, name).iter().map(|knock| knock.conn).collect()
    }

    /// Sends away all who ask for this name.
    pub(super) fn refuse_knocks(&mut self, id: ClassId, name: &Name) {
        for conn in self.claimants(id, name) {
            self.refuse_knock(conn);
        }
    }

    pub(super) fn refuse_knock(&mut self, conn: ConnId) {
        self.end_dialogue(conn);
        self.cx.send(conn, Notice::NotAdmitted);
        self.show_screen(conn);
    }

    /// Lets in the one who is named, or all who wait. Where several ask for one
    /// name and no `number` chooses, the teacher is asked which.
    pub(super) fn admit(
        &mut self,
        conn: ConnId,
        id: ClassId,
        name: Option<&str>,
        number: Option<usize>,
    ) -> Handled {
        let mut chosen = self.classes.knocks(id).to_vec();
        if let Some(text) = name {
            let name = Name::parse(text).ok_or(Refusal::NoSuchPupil)?;
            chosen.retain(|knock| knock.name.is_like(&name));
            if chosen.is_empty() {
                self.pupil_named(id, text)?;
            }
        }
        chosen.retain(|knock| number.is_none_or(|number| knock.number == number));
        if chosen.is_empty() {
            return Err(Refusal::NobodyToAdmit.into());
        }
        chosen.sort_by_cached_key(|knock| (knock.name.key(), knock.number));
        for claims in chosen.chunk_by(|one, next| one.name.key() == next.name.key()) {
            if let [knock] = claims {
                self.let_in(id, knock);
            } else {
                let numbers = claims.iter().map(|knock| knock.number).collect();
                self.cx.send(conn, Notice::WhichPupil { pupil: claims[0].name.clone(), numbers });
            }
        }
        Ok(())
    }

    fn let_in(&mut self, id: ClassId, knock: &Knock) {
        if let Some(number) = knock.pupil {
            return self.seat_pupil(knock.conn, id, number);
        }
        let is_free = self.classes.get(Some(id)).is_ok_and(|class| class.is_name_free(&knock.name));
        if !is_free || self.enrol(knock.conn, id, knock.name.clone()).is_err() {
            self.refuse_knock(knock.conn);
        }
    }
}
