//! `wordhall tournament`: each Erudite bot against the level below it, and the
//! easy bot against two models of a person.

mod matches;

use std::io::{self, Write};

use self::matches::{Player, Share, Tally, play_match};
use crate::bots::Level;
use crate::rules::Refusal;
use crate::words::Language;

#[derive(Clone, Debug, clap::Args)]
pub struct Args {
    /// Games in each match; every deal is played twice, with the seats swapped
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(4..))]
    games: u32,
    /// The seed of the first deal
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

impl Args {
    fn deals(&self) -> u64 {
        self.games.div_ceil(2).into()
    }

    fn play(&self, players: [Player; 2], language: Language, bank: &str) -> Result<Tally, Failure> {
        let seeds = (0..self.deals()).map(|deal| self.seed.wrapping_add(deal));
        play_match(&players, language, bank, seeds).map_err(Failure::Refused)
    }
}

const BANKS: [&str; 2] = ["classic", "natural"];

/// The stronger level, the weaker, and the percentage of games that the
/// stronger should win with each of [`BANKS`].
const MATCHES: [(Level, Level, [u32; 2]); 3] = [
    (Level::Medium, Level::Easy, [50, 90]),
    (Level::Hard, Level::Medium, [50, 50]),
    (Level::Expert, Level::Hard, [85, 85]),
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
    writeln!(
        out,
        "{} games a match from seed {}. Ties count as half.",
        2 * args.deals(),
        args.seed
    )?;
    writeln!(out, "The share and the time of a move are those of the first bot.\n")?;
    report_levels(args, out)?;
    writeln!(out, "\nThe easy bot against models of a person. A tie is not a win here.\n")?;
    report_easy(args, out)
}

fn report_levels(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    writeln!(out, "match           lang  bank     share  95% interval  target  mean ms  most ms")?;
    for (strong, weak, targets) in MATCHES {
        let name = format!("{}-{}", strong.name(), weak.name());
        for language in Language::ALL {
            for (bank, target) in BANKS.into_iter().zip(targets) {
                let tally = args.play([Player::Bot(strong), Player::Bot(weak)], language, bank)?;
                writeln!(
                    out,
                    "{}{target:>6}%{:>9.3}{:>9.1}",
                    row(&name, language, bank, tally.wins),
                    1000.0 * tally.mean_move().as_secs_f64(),
                    1000.0 * tally.slowest_move.as_secs_f64(),
                )?;
            }
        }
    }
    Ok(())
}

fn report_easy(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    const EASY: Player = Player::Bot(Level::Easy);
    writeln!(out, "measure         lang  bank     share  95% interval  target")?;
    for language in Language::ALL {
        for bank in BANKS {
            let wordless = args.play([EASY, Player::FLUENT], language, bank)?.wordless;
            writeln!(out, "{}   at most 5%", row("easy: no word", language, bank, wordless))?;
        }
    }
    for language in Language::ALL {
        for bank in BANKS {
            let wins = args.play([Player::BEGINNER, EASY], language, bank)?.outright_wins;
            writeln!(out, "{}   at least 50%", row("beginner wins", language, bank, wins))?;
        }
    }
    Ok(())
}

/// The columns that both tables begin with.
fn row(name: &str, language: Language, bank: &str, share: Share) -> String {
    let (low, high) = share.interval();
    let [mean, low, high] = [share.mean(), low, high].map(|share| 100.0 * share);
    format!("{name:<16}{:<6}{bank:<8}{mean:>5.1}% {low:>5.1} to {high:<5.1}", language.code())
}
