//! The connections that are shown a class again whenever it changes: teachers
//! after `/class view on`, and projectors.

use std::time::Duration;

use super::Classes;
use crate::ids::{ClassId, ConnId};
use crate::lobby::Timer;
use crate::lobby::context::Context;
use crate::lobby::directory::LINGER;
use crate::protocol::{Event, Overview, Projector};

/// How often a followed class is looked at for a change.
const REFRESH: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Teacher(Box<Overview>),
    Projector(Box<Projector>),
}

impl View {
    /// A second gone by is no change that is worth a new screen.
    fn without_seconds(mut self) -> View {
        match &mut self {
            View::Teacher(view) => view.round.seconds_left = None,
            View::Projector(view) => view.round.seconds_left = None,
        }
        self
    }
}

impl From<View> for Event {
    fn from(view: View) -> Event {
        match view {
            View::Teacher(view) => Event::Overview(view),
            View::Projector(view) => Event::Projector(view),
        }
    }
}

impl Classes {
    /// Each follower, and whether it is a projector.
    pub fn followers(&self, id: ClassId) -> Vec<(ConnId, bool)> {
        let followers = self.all.get(&id).into_iter().flat_map(|classroom| &classroom.followers);
        followers.map(|(conn, seen)| (*conn, matches!(seen, View::Projector(_)))).collect()
    }

    pub fn is_following(&self, conn: ConnId) -> bool {
        self.following.contains_key(&conn)
    }

    /// The class that a connection is the projector of.
    pub fn projected_on(&self, conn: ConnId) -> Option<ClassId> {
        let id = *self.following.get(&conn)?;
        matches!(self.all.get(&id)?.followers.get(&conn)?, View::Projector(_)).then_some(id)
    }

    /// Notes what a connection is shown of a class, and returns whether that is
    /// new to it. It must follow no other class.
    pub fn follow(&mut self, cx: &mut Context, id: ClassId, conn: ConnId, view: &View) -> bool {
        let Some(classroom) = self.all.get_mut(&id) else { return false };
        if classroom.followers.is_empty() {
            cx.set_timer_in(Timer::View(id), REFRESH);
        }
        self.following.insert(conn, id);
        let seen = view.clone().without_seconds();
        let is_new = classroom.followers.get(&conn) != Some(&seen);
        classroom.followers.insert(conn, seen);
        is_new
    }

    /// Has the class looked at again after a while, if anyone still follows it.
    pub fn look_again(&self, cx: &mut Context, id: ClassId) {
        if !self.followers(id).is_empty() {
            cx.set_timer_in(Timer::View(id), REFRESH);
        }
    }

    pub fn stop_following(&mut self, cx: &mut Context, conn: ConnId) {
        if let Some(id) = self.following.remove(&conn)
            && let Some(classroom) = self.all.get_mut(&id)
        {
            classroom.followers.remove(&conn);
            cx.set_timer_in(Timer::IdleClass(id), LINGER);
        }
    }
}
