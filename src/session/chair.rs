//! A seat: who is in it, and what they have done there.

use serde::{Deserialize, Serialize};

use crate::bots::Level;
use crate::ids::PersonId;
use crate::people::{Name, NameKey, Strength};
use crate::rules::Played;
use crate::words::Word;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chair {
    pub name: Name,
    pub player: Player,
    /// A rated person's strength when they sat down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    /// This seat has twice the time and may take hints. The others are not told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) support: bool,
    /// Rebuilt from the steps.
    #[serde(skip)]
    pub(super) history: SeatHistory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Person(PersonId),
    /// Someone else at this person's keyboard.
    Friend(PersonId),
    Bot(Level),
}

#[derive(Clone, Debug, Default)]
pub(super) struct SeatHistory {
    /// The score with which they left.
    pub left_with: Option<i64>,
    pub stand_in: bool,
    pub timeouts_in_a_row: u8,
    pub lost_votes: u8,
    /// The word that scored most, and its points.
    pub best: Option<(Word, i64)>,
    /// Kept only at a graded table.
    pub words: Vec<Played>,
}

impl Chair {
    pub fn new(name: Name, player: Player) -> Chair {
        Chair { name, player, strength: None, support: false, history: SeatHistory::default() }
    }

    /// A bot's chair, under a name that no person can take.
    pub fn for_bot(level: Level, beside: &[Chair]) -> Chair {
        let name = Name::trusted(&format!("{}-bot", level.name()));
        let name = name.or_numbered(|name| beside.iter().all(|chair| chair.name != *name));
        Chair::new(name, Player::Bot(level))
    }

    /// Whose keyboard the seat is, or was, played from.
    pub fn keyboard(&self) -> Option<PersonId> {
        match self.player {
            Player::Person(person) | Player::Friend(person) => Some(person),
            Player::Bot(_) => None,
        }
    }

    /// Whose keyboard the seat is still played from.
    pub fn holder(&self) -> Option<PersonId> {
        self.keyboard().filter(|_| !self.has_left())
    }

    pub fn bot(&self) -> Option<Level> {
        match self.player {
            Player::Bot(level) => Some(level),
            _ => self.history.stand_in.then(Level::default),
        }
    }

    pub fn has_left(&self) -> bool {
        self.history.left_with.is_some()
    }

    /// Bots have fixed ratings, so that a lone player's has something to move against.
    pub(super) fn strength(&self) -> Strength {
        let Player::Bot(level) = self.player else {
            return self.strength.unwrap_or_default();
        };
        let rating = match level {
            Level::Easy => 900.0,
            Level::Medium => 1500.0,
            Level::Hard => 1800.0,
            Level::Expert => 2100.0,
        };
        Strength { rating, deviation: 60.0 }
    }
}

pub fn is_bot_name(name: &NameKey) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix("-bot");
    Level::ALL.iter().any(|level| stem == Some(level.name()))
}
