//! Showing a class to its teachers and projectors, and again when it changes.

use crate::ids::{ClassId, ConnId};
use crate::lobby::classes::View;
use crate::lobby::line::{Halt, Handled};
use crate::lobby::{Lobby, Timer, read};
use crate::people::Code;
use crate::protocol::{Event, Farewell, Notice, Place, Refusal};
use crate::records::query;

const MAX_PROJECTORS: usize = 10;
/// A view of this many tables uses up one more line of the rate limit.
const TABLES_PER_LINE: usize = 20;

impl Lobby {
    fn view(&self, id: ClassId, for_projector: bool) -> Result<View, Refusal> {
        let class = self.classes.get(Some(id))?;
        Ok(match for_projector {
            true => View::Projector(Box::new(read::projector(self, class))),
            false => View::Teacher(Box::new(read::overview(self, class))),
        })
    }

    /// Shows a teacher the view. `refresh` turns following it on or off.
    pub(super) fn show_view(
        &mut self,
        conn: ConnId,
        id: ClassId,
        refresh: Option<bool>,
    ) -> Handled {
        let view = self.view(id, false)?;
        let tables = self.classes.get(Some(id))?.tables_in_round();
        self.cx.charge(conn, tables / TABLES_PER_LINE);
        self.end_dialogue(conn);
        if refresh.unwrap_or(self.classes.is_following(conn)) {
            self.classes.follow(&mut self.cx, id, conn, &view);
        } else {
            self.classes.stop_following(&mut self.cx, conn);
        }
        if let Some(on) = refresh {
            self.cx.send(conn, Notice::ViewRefresh { on });
        }
        self.answer(conn, view)
    }

    /// Leaves what is on the teachers' screens there until the view next changes.
    pub(super) fn hold_view(&mut self, id: ClassId) {
        let Ok(view) = self.view(id, false) else { return };
        for (conn, is_projector) in self.classes.followers(id) {
            if !is_projector {
                self.classes.follow(&mut self.cx, id, conn, &view);
            }
        }
    }

    /// Shows each follower the class if it has changed, unless they are busy elsewhere.
    pub(in crate::lobby) fn refresh_view(&mut self, id: ClassId) {
        for (conn, is_projector) in self.classes.followers(id) {
            let is_free =
                matches!(self.place(conn), Place::Unnamed | Place::Lobby | Place::Finished)
                    && self.directory.dialogue(conn).is_none();
            if is_free
                && let Ok(view) = self.view(id, is_projector)
                && self.classes.follow(&mut self.cx, id, conn, &view)
            {
                self.cx.send(conn, view);
            }
        }
        self.classes.look_again(&mut self.cx, id);
    }

    /// Only its hash is kept, so each request makes another code.
    pub(super) fn make_screen_code(&mut self, conn: ConnId, id: ClassId) -> Handled {
        let code = Code::random(&mut self.cx.secrets);
        self.change_class(id, |class| class.add_screen_code(code.hash()));
        self.answer(conn, Event::Screen { code })
    }

    /// The class that this is a projector's code for, from the store if need be.
    pub(in crate::lobby) fn class_for_screen(
        &mut self,
        code: Code,
    ) -> Result<Option<ClassId>, Halt> {
        let Some(id) = *self.cx.fetch(query::Screen { code: code.hash() })? else {
            return Ok(None);
        };
        self.load_class(id)?;
        // The copy in memory may know that the code has been cancelled.
        Ok(Some(id).filter(|_| {
            self.classes.get(Some(id)).is_ok_and(|class| class.has_screen_code(&code.hash()))
        }))
    }

    /// Whoever was on the connection is taken off it.
    pub(in crate::lobby) fn become_projector(&mut self, conn: ConnId, id: ClassId) -> Handled {
        if self.projectors(id).len() >= MAX_PROJECTORS {
            return Err(Refusal::LimitReached { limit: "projectors" }.into());
        }
        self.end_dialogue(conn);
        self.detach(conn);
        self.cx.set_timer(Timer::Unnamed(conn), None);
        let class = self.classes.get(Some(id))?;
        let language = class.settings().language;
        let view = self.view(id, true)?;
        self.classes.follow(&mut self.cx, id, conn, &view);
        self.suggest_language(conn, language);
        Ok(())
    }

    fn projectors(&self, id: ClassId) -> Vec<ConnId> {
        let followers = self.classes.followers(id).into_iter();
        followers.filter(|(_, is_projector)| *is_projector).map(|(conn, _)| conn).collect()
    }

    pub(super) fn close_projectors(&mut self, id: ClassId) {
        for conn in self.projectors(id) {
            self.dismiss(conn, Farewell::ScreenClosed);
        }
    }
}
