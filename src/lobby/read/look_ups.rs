//! `/check` and `/anagram`.

use super::fair_play::rounds_at_address;

use crate::ids::ConnId;
use crate::lobby::Lobby;
use crate::lobby::jobs::{JobPriority, answer_by_job};
use crate::lobby::line::Handled;
use crate::protocol::{Anagrams, Event, PageRequest, Place, Refusal};
use crate::words::{Language, Lexicon, Word};

const ANAGRAM_PAGE: usize = 100;

pub fn check(lobby: &Lobby, conn: ConnId, text: &str) -> Result<Event, Refusal> {
    check_may_look_up(lobby, conn)?;
    let word = Word::parse_any(text)?;
    Ok(Event::Word { word, valid: lexicon(lobby, conn, word.language()).contains(&word) })
}

pub fn anagram(lobby: &Lobby, conn: ConnId, text: &str, page: usize) -> Handled {
    check_may_look_up(lobby, conn)?;
    let (letters, blanks) = Word::parse_with_blanks(text)?;
    let language = if letters.is_empty() {
        lobby.directory.terminal(conn).language
    } else {
        letters.language()
    };
    let lexicon = lexicon(lobby, conn, language);
    lobby.check_backlog()?;
    Err(answer_by_job(JobPriority::Background, move || {
        Event::Anagrams(Box::new(Anagrams::find(
            letters,
            blanks,
            &lexicon,
            PageRequest { page, size: ANAGRAM_PAGE },
        )))
    }))
}

fn check_may_look_up(lobby: &Lobby, conn: ConnId) -> Result<(), Refusal> {
    if matches!(lobby.place(conn), Place::Playing(_)) {
        Err(Refusal::NoLookUps { round: false })
    } else if rounds_at_address(lobby, conn).next().is_some() {
        Err(Refusal::NoLookUps { round: true })
    } else {
        Ok(())
    }
}

fn lexicon(lobby: &Lobby, conn: ConnId, language: Language) -> Lexicon {
    let room = lobby.directory.named(conn).ok().and_then(|person| person.class);
    lobby.vocabulary.lexicon(language, lobby.classes.get(room).ok())
}
