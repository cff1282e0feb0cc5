//! Glicko-2 ratings. Each game is a rating period of its own.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::records::RatingRow;
use crate::words::Language;

/// How strong an opponent was taken to be when the game began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strength {
    pub rating: f64,
    pub deviation: f64,
}

impl Default for Strength {
    fn default() -> Self {
        let Glicko2Rating { rating, deviation, .. } = Glicko2Rating::new();
        Strength { rating, deviation }
    }
}

/// The rating after one more game, which compared with each opponent's as given.
pub fn after_game(
    before: Option<&RatingRow>,
    language: Language,
    results: &[(Strength, std::cmp::Ordering)],
) -> RatingRow {
    let player = before.map_or_else(Glicko2Rating::new, |row| Glicko2Rating {
        rating: row.rating,
        deviation: row.deviation,
        volatility: row.volatility,
    });
    let results: Vec<_> = results
        .iter()
        .map(|&(Strength { rating, deviation }, order)| {
            let outcome = match order {
                std::cmp::Ordering::Greater => Outcomes::WIN,
                std::cmp::Ordering::Equal => Outcomes::DRAW,
                std::cmp::Ordering::Less => Outcomes::LOSS,
            };
            (Glicko2Rating { rating, deviation, ..Glicko2Rating::new() }, outcome)
        })
        .collect();
    let Glicko2Rating { rating, deviation, volatility } =
        glicko2_rating_period(&player, &results, &Glicko2Config::new());
    let games = before.map_or(0, |row| row.games).saturating_add(1);
    RatingRow {
        language,
        rating,
        deviation,
        volatility,
        games,
        bot_games: before.map_or(0, |row| row.bot_games),
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering::{Greater, Less};

    use super::*;

    #[test]
    fn glickmans_worked_example_comes_out() {
        let language = Language::En;
        let before = RatingRow {
            language,
            rating: 1500.0,
            deviation: 200.0,
            volatility: 0.06,
            games: 0,
            bot_games: 0,
        };
        let results = [(1400.0, 30.0, Greater), (1550.0, 100.0, Less), (1700.0, 300.0, Less)]
            .map(|(rating, deviation, order)| (Strength { rating, deviation }, order));
        let after = after_game(Some(&before), language, &results);
        assert_eq!((after.rating.round(), after.deviation.round()), (1464.0, 152.0));
    }
}
