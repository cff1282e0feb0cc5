//! Help for a player who is stuck: a nudge first, and then the word.

use serde::Serialize;

use super::{crossword, erudite, keyboard, spelling};
use crate::rules::{Game, Seat, View};
use crate::words::{Letter, Lexicon, Word};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "hint", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hint {
    /// The game is over, or its keyboard is still being dealt.
    Nothing,

    /// Erudite: the rack has a word that starts so.
    Start {
        letter: Letter,
        length: usize,
    },
    Word {
        word: Word,
        points: i64,
    },
    /// The rack has no word, and 50-50 should replace these tiles.
    Swap {
        letters: Word,
    },
    /// The rack has no word, but would have after this Friend's Help.
    /// `player` counts seats from 1, as the command does.
    Friend {
        mine: Letter,
        player: usize,
        theirs: Letter,
    },
    Skip,

    /// Keyboard Coop: this key leads to a new word.
    Key {
        letter: Letter,
        length: usize,
    },
    Keys {
        word: Word,
        points: i64,
    },
    /// The letters so far are a new word.
    Submit,
    DeadEnd,
    AllFound,

    /// Crossword's question. `back` says that the answer begun is wrong.
    AnswerStart {
        letter: Letter,
        length: usize,
        back: bool,
    },
    Answer {
        word: Word,
        length: usize,
        back: bool,
    },
    /// The chain's next word. `pick` is the letter to choose, if that is due.
    LinkStart {
        start: Word,
        length: usize,
        pick: Option<Letter>,
    },
    Link {
        word: Word,
        pick: Option<Letter>,
    },
    /// No word has the chosen letter, but one has another.
    OtherLetter,
    /// The dictionary has no word to follow.
    NoLink,
    /// The player is asked whether to go on, and the chain still can.
    GoOn,

    /// Spelling: the entry with one more letter, and `_` for those still hidden.
    Letter {
        shown: String,
    },
}

/// A nudge, or with `reveal` the word that it was about. Both depend only on
/// the position, and prefer a common word to a better rare one.
pub fn hint(game: &Game, seat: Seat, reveal: bool, lexicon: &Lexicon) -> Hint {
    if game.is_over() || game.needs_dealing() {
        return Hint::Nothing;
    }
    let on_turn = game.turn() == Some(seat);
    match game.view() {
        View::Erudite(view) => erudite::hint(&view, seat, on_turn, reveal, lexicon),
        View::Keyboard(view) => keyboard::hint(&view, reveal, lexicon),
        View::Crossword(view) => {
            crossword::hint(&view, game.answer().unwrap_or_default(), on_turn, reveal, lexicon)
        }
        View::Spelling(view) => spelling::hint(view),
    }
}
