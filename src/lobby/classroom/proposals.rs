//! The words that pupils propose, and the teacher's verdicts.

use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::Lobby;
use crate::lobby::classes::Repeat;
use crate::lobby::line::Handled;
use crate::protocol::{Notice, Refusal};
use crate::words::Word;

impl Lobby {
    pub(in crate::lobby) fn pass_to_teacher(&mut self, person: PersonId, word: Word) {
        let Ok(proposer) = self.directory.person(person) else { return };
        let Some(id) = proposer.class else { return };
        let pupil = proposer.name.clone();
        let is_new = self.change_class(id, |class| class.propose(person, word)) == Some(true);
        self.tell(person, Notice::WordSent { word });
        let is_first_lately =
            self.classes.is_first_time(id, &pupil, Repeat::Proposal(word), self.cx.now);
        if is_new && is_first_lately {
            self.tell_teachers(id, Notice::WordRequested { pupil, word });
        }
    }

    pub(super) fn judge_for_class(
        &mut self,
        conn: ConnId,
        id: ClassId,
        text: &str,
        accepted: bool,
    ) -> Handled {
        let word = Word::parse_any(text)?;
        if word.len() < 2 {
            return Err(Refusal::WordTooShort.into());
        }
        if accepted && self.vocabulary.blocked.contains(&word) {
            return Err(Refusal::WordNotAllowed.into());
        }
        let proposers =
            self.classes.try_change(&mut self.cx, id, |class| class.judge(word, accepted))?;
        self.cx.send(conn, Notice::WordJudged { word, accepted });
        for person in proposers {
            self.tell_member(id, person, Notice::WordJudged { word, accepted });
            let table =
                self.directory.table_of(person).filter(|_| self.directory.is_member(person, id));
            if let Some(game) = table.filter(|_| accepted) {
                self.change_table(game, |table| table.accept_word(person, word));
            }
        }
        self.refresh_words(Some(id));
        Ok(())
    }
}
