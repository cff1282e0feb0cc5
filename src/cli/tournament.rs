//! `wordhall tournament`: each Erudite bot against the level below it.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use crate::bots::{Level, choose};
use crate::rules::{Deal, Dice, Game, Kind, Options, Refusal, Seat, Setup};
use crate::words::{Language, Lexicon};

#[derive(Clone, Debug, clap::Args)]
pub struct Args {
    /// Games in each match; every deal is played twice, with the seats swapped
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(4..))]
    games: u32,
    /// The seed of the first deal
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

/// The stronger level, the weaker, and the share that the stronger should win.
const MATCHES: [(Level, Level, f64); 3] = [
    (Level::Medium, Level::Easy, 0.90),
    (Level::Hard, Level::Medium, 0.75),
    (Level::Expert, Level::Hard, 0.80),
];

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the rules refused a bot: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Output(#[from] io::Error),
}

pub fn run(args: Args) -> Result<(), Failure> {
    match report(&args, &mut io::stdout()) {
        // The reader, such as `head`, has seen all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn report(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let deals = args.games.div_ceil(2);
    let games = 2 * u64::from(deals);
    writeln!(out, "{games} games a match from seed {}. Ties count as half.", args.seed)?;
    writeln!(out, "The share and the time of a move are those of the first bot.\n")?;
    writeln!(out, "match           lang  bank     share  95% interval  target  mean ms  most ms")?;
    for (strong, weak, target) in MATCHES {
        for language in Language::ALL {
            for bank in ["classic", "natural"] {
                let seeds = (0..deals).map(|deal| args.seed.wrapping_add(deal.into()));
                let tally = play_match([strong, weak], language, bank, seeds);
                let tally = tally.map_err(Failure::Refused)?;
                let (share, margin) = tally.share();
                writeln!(
                    out,
                    "{:<16}{:<6}{bank:<8}{:>5.1}% {:>5.1} to {:<5.1}{:>6.0}%{:>9.3}{:>9.1}",
                    format!("{}-{}", strong.name(), weak.name()),
                    language.code(),
                    100.0 * share,
                    100.0 * (share - margin).max(0.0),
                    100.0 * (share + margin).min(1.0),
                    100.0 * target,
                    1000.0 * tally.thinking.as_secs_f64() / tally.moves as f64,
                    1000.0 * tally.slowest.as_secs_f64(),
                )?;
            }
        }
    }
    Ok(())
}

/// How the first bot of a match has done.
#[derive(Default)]
struct Tally {
    deals: f64,
    /// The sum of its shares of each deal's two games, and of their squares.
    sum: f64,
    squares: f64,
    moves: u64,
    thinking: Duration,
    slowest: Duration,
}

impl Tally {
    fn add_deal(&mut self, share: f64) {
        self.deals += 1.0;
        self.sum += share;
        self.squares += share * share;
    }

    fn add_move(&mut self, time: Duration) {
        self.moves += 1;
        self.thinking += time;
        self.slowest = self.slowest.max(time);
    }

    /// The share and its 95% margin. The two games of a deal are not
    /// independent, so the deal is the unit.
    fn share(&self) -> (f64, f64) {
        let mean = self.sum / self.deals;
        let variance = (self.squares - self.sum * mean).max(0.0) / (self.deals - 1.0);
        (mean, 1.96 * (variance / self.deals).sqrt())
    }
}

fn play_match(
    levels: [Level; 2],
    language: Language,
    bank: &str,
    seeds: impl Iterator<Item = u64>,
) -> Result<Tally, Refusal> {
    let lexicon = &Lexicon::plain(language);
    let mut options = Options::defaults(Kind::Erudite, 2, false);
    options.set("bank", bank)?;
    let mut tally = Tally::default();
    for seed in seeds {
        let bots = (0..2).collect();
        let deal = Deal { bots, ..Deal::plain(2, seed, lexicon) };
        let setup = Setup::deal(&options, &deal)?;
        let mut dice = Dice::seed_from_u64(!seed);
        let mut play = |seat| play_game(&setup, levels, seat, lexicon, &mut dice, &mut tally);
        let share = (play(0)? + play(1)?) / 2.0;
        tally.add_deal(share);
    }
    Ok(tally)
}

/// Plays with the first of `levels` in `first_seat`, and gives its share.
fn play_game(
    setup: &Setup,
    levels: [Level; 2],
    first_seat: Seat,
    lexicon: &Lexicon,
    dice: &mut Dice,
    tally: &mut Tally,
) -> Result<f64, Refusal> {
    let mut game = Game::new(setup);
    while let Some(seat) = game.turn() {
        let level = levels[usize::from(seat != first_seat)];
        let began = Instant::now();
        let action = choose(&game.view(), seat, level, lexicon, &[], dice.random());
        if seat == first_seat {
            tally.add_move(began.elapsed());
        }
        let fact = game.decide(seat, &action, lexicon, dice.random())?;
        game.apply(seat, &fact);
    }
    let winners = game.winners();
    Ok(if winners.contains(first_seat) { 1.0 / winners.len() as f64 } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_comes_from_the_spread_between_deals() {
        let mut tally = Tally::default();
        (0..100).for_each(|deal| tally.add_deal(if deal < 50 { 1.0 } else { 0.5 }));
        let (share, margin) = tally.share();
        assert_eq!(format!("{share:.4} {margin:.4}"), "0.7500 0.0492");
    }

    #[test]
    fn each_level_beats_the_one_below() {
        for (strong, weak, _) in MATCHES {
            let deals = if strong == Level::Expert { 2 } else { 25 };
            let tally = play_match([strong, weak], Language::En, "natural", 0..deals).unwrap();
            assert!(tally.share().0 > 0.6, "{strong:?}: {:?}", tally.share());
        }
    }
}
