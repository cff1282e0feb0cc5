//! `/check` and `/anagram`.

use super::fair_play::shares_address_with_round;
use crate::bots;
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
    let letters = Word::parse_any(text)?;
    let lexicon = lexicon(lobby, conn, letters.language());
    lobby.check_backlog()?;
    Err(answer_by_job(JobPriority::Background, move || {
        let all = bots::anagrams(&letters, &lexicon);
        let words = PageRequest { page, size: ANAGRAM_PAGE }.of(all.len(), all.into_iter(), Some);
        Event::Anagrams(Box::new(Anagrams { letters, words }))
    }))
}

fn check_may_look_up(lobby: &Lobby, conn: ConnId) -> Result<(), Refusal> {
    if matches!(lobby.place(conn), Place::Playing(_)) {
        Err(Refusal::NoLookUps { round: false })
    } else if shares_address_with_round(lobby, conn) {
        Err(Refusal::NoLookUps { round: true })
    } else {
        Ok(())
    }
}

fn lexicon(lobby: &Lobby, conn: ConnId, language: Language) -> Lexicon {
    let room = lobby.directory.named(conn).ok().and_then(|person| person.class);
    lobby.vocabulary.lexicon(language, lobby.classes.get(room).ok())
}
