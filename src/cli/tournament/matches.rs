//! Playing a match of Erudite, and keeping its statistics.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use crate::bots::{Level, choose};
use crate::rules::erudite::points;
use crate::rules::{Action, Deal, Dice, Game, Kind, Options, Refusal, Seat, Setup, View};
use crate::words::{Language, Lexicon, Word};

#[derive(Clone, Debug)]
pub(super) enum Player {
    Bot(Level),
    /// A model of a person. It plays its highest-scoring common word of these
    /// lengths, skips when it has none, and uses no bonus.
    Person(RangeInclusive<usize>),
}

impl Player {
    /// Finds every common word.
    pub const FLUENT: Player = Player::Person(2..=Word::MAX_LETTERS);
    /// Finds only the common words of three and four letters.
    pub const BEGINNER: Player = Player::Person(3..=4);

    fn choose(&self, view: &View, seat: Seat, lexicon: &Lexicon, seed: u64) -> Action {
        match (self, view) {
            (Player::Bot(level), _) => choose(view, seat, *level, lexicon, None, seed),
            (Player::Person(lengths), View::Erudite(view)) => {
                let mut words = Vec::new();
                lexicon.anagrams(&view.hands[seat].rack, |word, common| {
                    if common && lengths.contains(&word.len()) {
                        words.push(word);
                    }
                });
                let best = words.iter().min_by_key(|word| Reverse(points(word, view.chain)));
                best.map_or(Action::Skip, |word| Action::Line(word.to_string()))
            }
            (Player::Person(_), _) => Action::Skip,
        }
    }
}

/// A result between 0 and 1, sampled once for each deal. The two games of a
/// deal are not independent, so they count as one sample.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Share {
    deals: f64,
    sum: f64,
    squares: f64,
}

impl Share {
    fn add_deal(&mut self, games: [f64; 2]) {
        let share = f64::midpoint(games[0], games[1]);
        self.deals += 1.0;
        self.sum += share;
        self.squares += share * share;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.deals
    }

    /// The mean's 95% confidence interval.
    pub fn interval(&self) -> (f64, f64) {
        let mean = self.mean();
        let variance = (self.squares - self.sum * mean).max(0.0) / (self.deals - 1.0);
        let margin = 1.96 * (variance / self.deals).sqrt();
        ((mean - margin).max(0.0), (mean + margin).min(1.0))
    }
}

/// How the first player of a match has done.
#[derive(Default)]
pub(super) struct Tally {
    /// A tie counts as half a win.
    pub wins: Share,
    /// A tie counts as no win.
    pub outright_wins: Share,
    /// The games in which it played no word.
    pub wordless: Share,
    moves: u32,
    thinking: Duration,
    pub slowest_move: Duration,
}

impl Tally {
    pub fn mean_move(&self) -> Duration {
        self.thinking / self.moves.max(1)
    }

    fn add_deal(&mut self, games: [Ending; 2]) {
        self.wins.add_deal(games.map(|game| game.share));
        self.outright_wins.add_deal(games.map(|game| game.share.floor()));
        self.wordless.add_deal(games.map(|game| f64::from(!game.played_a_word)));
    }

    fn add_move(&mut self, time: Duration) {
        self.moves = self.moves.saturating_add(1);
        self.thinking += time;
        self.slowest_move = self.slowest_move.max(time);
    }
}

/// How one game went for the first player.
#[derive(Clone, Copy)]
struct Ending {
    /// 1 for a win, and a half for a tie.
    share: f64,
    played_a_word: bool,
}

/// Plays the deal of each seed twice, with the seats swapped.
pub(super) fn play_match(
    players: &[Player; 2],
    language: Language,
    bank: &str,
    seeds: impl Iterator<Item = u64>,
) -> Result<Tally, Refusal> {
    let lexicon = &Lexicon::plain(language);
    let mut options = Options::defaults(Kind::Erudite, 2, false);
    options.set("bank", bank)?;
    let mut tally = Tally::default();
    for seed in seeds {
        let deal = Deal { bots: (0..2).collect(), ..Deal::plain(2, seed, lexicon) };
        let setup = Setup::deal(&options, &deal)?;
        let mut dice = Dice::seed_from_u64(!seed);
        let mut play = |seat| play_game(&setup, players, seat, lexicon, &mut dice, &mut tally);
        let games = [play(0)?, play(1)?];
        tally.add_deal(games);
    }
    Ok(tally)
}

/// Plays with the first of `players` in `first_seat`, and times its moves.
fn play_game(
    setup: &Setup,
    players: &[Player; 2],
    first_seat: Seat,
    lexicon: &Lexicon,
    dice: &mut Dice,
    tally: &mut Tally,
) -> Result<Ending, Refusal> {
    let mut game = Game::new(setup);
    let mut played_a_word = false;
    while let Some(seat) = game.turn() {
        let player = &players[usize::from(seat != first_seat)];
        let began = Instant::now();
        let action = player.choose(&game.view(), seat, lexicon, dice.random());
        if seat == first_seat {
            tally.add_move(began.elapsed());
            played_a_word |= matches!(action, Action::Line(_));
        }
        let fact = game.decide(seat, &action, lexicon, dice.random())?;
        game.apply(seat, &fact);
    }
    let winners = game.winners();
    let share = if winners.contains(first_seat) { 1.0 / winners.len() as f64 } else { 0.0 };
    Ok(Ending { share, played_a_word })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_comes_from_the_spread_between_deals() {
        let mut share = Share::default();
        (0..100).for_each(|deal| share.add_deal([1.0, f64::from(deal < 50)]));
        let (low, high) = share.interval();
        assert_eq!(format!("{low:.4} {:.4} {high:.4}", share.mean()), "0.7008 0.7500 0.7992");
    }

    #[test]
    fn each_level_beats_the_one_below() {
        for pair in Level::ALL.windows(2) {
            let deals = if pair[1] == Level::Expert { 2 } else { 25 };
            let players = [Player::Bot(pair[1]), Player::Bot(pair[0])];
            let tally = play_match(&players, Language::En, "natural", 0..deals).unwrap();
            assert!(tally.wins.mean() > 0.6, "{players:?}: {:?}", tally.wins);
        }
    }

    #[test]
    fn the_easy_bot_plays_and_a_beginner_can_beat_it() {
        const EASY: Player = Player::Bot(Level::Easy);
        for language in Language::ALL {
            let play = |players| play_match(&players, language, "classic", 0..150).unwrap();
            let wordless = play([EASY, Player::FLUENT]).wordless.mean();
            let wins = play([Player::BEGINNER, EASY]).outright_wins.mean();
            assert!(wordless <= 0.05 && wins >= 0.5, "{language:?}: {wordless} {wins}");
        }
    }
}
