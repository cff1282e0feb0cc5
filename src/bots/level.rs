//! How well a bot plays.

use serde::{Deserialize, Serialize};

use crate::words::fold_case;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
        }
    }

    /// Reads a name in either language and any case.
    pub fn from_name(name: &str) -> Option<Level> {
        match fold_case(name.trim()).as_str() {
            "easy" | "легкий" | "легко" | "простой" => Some(Level::Easy),
            "medium" | "средний" | "средне" => Some(Level::Medium),
            "hard" | "сложный" | "сложно" | "трудный" | "сильный" => {
                Some(Level::Hard)
            }
            "expert" | "эксперт" => Some(Level::Expert),
            _ => None,
        }
    }
}
