//! Hints and look-ups.

use super::Lobby;
use super::line::{Halt, Handled};
use crate::bots;
use crate::ids::ConnId;
use crate::protocol::{Anagrams, Event, PageRequest, Place, Refusal};
use crate::words::{Lexicon, Word};

const ANAGRAM_PAGE: usize = 100;

impl Lobby {
    pub(super) fn hint(&mut self, conn: ConnId) -> Handled {
        let (id, game) = self.running_seat(conn)?;
        self.check_backlog()?;
        let search = self.at_table(game, |table| table.hint(id))?;
        Err(Halt::ForJob(Box::new(|| Event::Hint(Box::new(search())))))
    }

    pub(super) fn check_word(&mut self, conn: ConnId, text: &str) -> Handled {
        let (word, lexicon) = self.look_up(conn, text)?;
        self.out.send(conn, Event::Word { word, valid: lexicon.contains(&word) });
        Ok(())
    }

    pub(super) fn anagram(&mut self, conn: ConnId, text: &str, page: usize) -> Handled {
        let (letters, lexicon) = self.look_up(conn, text)?;
        self.check_backlog()?;
        Err(Halt::ForJob(Box::new(move || {
            let all = bots::anagrams(&letters, &lexicon);
            let words =
                PageRequest { page, size: ANAGRAM_PAGE }.of(all.len(), all.into_iter(), Some);
            Event::Anagrams(Box::new(Anagrams { letters, words }))
        })))
    }

    /// The letters, and the words of their alphabet, for someone who may look.
    fn look_up(&self, conn: ConnId, text: &str) -> Result<(Word, Lexicon), Refusal> {
        if matches!(self.place(conn), Place::Playing(_)) {
            return Err(Refusal::NoLookUps { round: false });
        } else if self.shares_address_with_round(conn) {
            return Err(Refusal::NoLookUps { round: true });
        }
        let word = Word::parse_any(text)?;
        let class = self.named(conn).ok().and_then(|person| self.class(person.class).ok());
        Ok((word, self.vocabulary.lexicon(word.language(), class)))
    }
}
