//! Showing a teacher the view, and again when it changes.

use crate::ids::{ClassId, ConnId};
use crate::lobby::{Lobby, read};
use crate::protocol::{Event, Notice, Place};

impl Lobby {
    pub(super) fn show_view(&mut self, conn: ConnId, id: ClassId, refresh: Option<bool>) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        let overview = read::overview(self, class);
        let follows = refresh.unwrap_or(self.classes.followed(id).is_some());
        self.classes.follow(&mut self.cx, id, follows.then(|| overview.clone()));
        if let Some(on) = refresh {
            self.cx.send(conn, Notice::ViewRefresh { on });
        }
        self.cx.send(conn, Event::Overview(Box::new(overview)));
    }

    /// Leaves what is on the teacher's screen there until the view next changes.
    pub(super) fn hold_view(&mut self, id: ClassId) {
        if let (Ok(class), Some(_)) = (self.classes.get(Some(id)), self.classes.followed(id)) {
            let overview = read::overview(self, class);
            self.classes.follow(&mut self.cx, id, Some(overview));
        }
    }

    /// Shows the view again if it has changed, unless the teacher is busy elsewhere.
    pub(in crate::lobby) fn refresh_view(&mut self, id: ClassId) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        let teacher = Some(class.head.teacher).filter(|who| self.directory.is_member(*who, id));
        let Some(conn) = teacher.and_then(|teacher| self.directory.conn_of(teacher)) else {
            return self.classes.follow(&mut self.cx, id, None);
        };
        let is_free = matches!(self.place(conn), Place::Lobby | Place::Finished)
            && self.directory.dialogue(conn).is_none();
        let seen = self.classes.followed(id).cloned();
        if is_free && seen != Some(read::overview(self, class)) {
            self.show_view(conn, id, None);
        } else {
            self.classes.follow(&mut self.cx, id, seen);
        }
    }
}
