//! What the benchmark prints.

use std::fmt;

use crate::drive::Figures;

#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

/// A measurement, and what it should be.
pub struct Target {
    pub what: String,
    /// `None` if a reference is not installed.
    pub measured: Option<f64>,
    pub bound: Bound,
}

impl Target {
    pub fn at_least(what: &str, measured: impl Into<Option<f64>>, least: f64) -> Target {
        Target { what: what.to_owned(), measured: measured.into(), bound: Bound::AtLeast(least) }
    }

    pub fn at_most(what: &str, measured: f64, most: f64) -> Target {
        Target { what: what.to_owned(), measured: Some(measured), bound: Bound::AtMost(most) }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(measured) = self.measured else {
            return write!(f, "{:<58} not measured", self.what);
        };
        let (sign, bound, is_met) = match self.bound {
            Bound::AtLeast(least) => (">=", least, measured >= least),
            Bound::AtMost(most) => ("<=", most, measured <= most),
        };
        let (what, verdict) = (&self.what, if is_met { "met" } else { "MISSED" });
        write!(f, "{what:<58} {measured:>8.2}  {sign} {bound:<7.2} {verdict}")
    }
}

pub fn targets(targets: &[Target]) {
    if !targets.is_empty() {
        println!("\n{:<58} measured  target", "Targets");
    }
    for target in targets {
        println!("{target}");
    }
}

/// Heads a table of [`row`]s.
pub fn heading(title: &str) {
    println!("\n{title}");
    println!(
        "                turns/s  CPU µs/turn   p50 ms   p99 ms  KiB/player  \
         driver µs/turn  valid words  unserved"
    );
}

pub fn row(name: &str, figures: &Figures) {
    let words = match figures.words {
        0 => "-".to_owned(),
        words => format!("{:.0}%", 100.0 * words as f64 / figures.served as f64),
    };
    println!(
        "  {name:<14}{:>7.0}{:>13.1}{:>9.2}{:>9.2}{:>12.2}{:>16.1}{words:>13}{:>10}",
        figures.turns_a_second,
        figures.server_us,
        figures.p50_ms,
        figures.p99_ms,
        figures.player_kib,
        figures.driver_us,
        figures.unserved,
    );
}
