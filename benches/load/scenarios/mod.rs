//! The loads. Each prints its figures, and returns its targets.

mod flat_out;
mod growth;
mod idle;
mod restart;
mod steady;

use std::time::Duration;

use strum::{EnumString, VariantNames};

use crate::Result;
use crate::report::Target;

#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Scenario {
    FlatOut,
    Steady,
    SteadyNgircd,
    Growth,
    Idle,
    Restart,
}

impl Scenario {
    pub async fn run(self) -> Result<Vec<Target>> {
        match self {
            Scenario::FlatOut => flat_out::run().await,
            Scenario::Steady => steady::run().await,
            Scenario::SteadyNgircd => steady::run_ngircd().await,
            Scenario::Growth => growth::run().await,
            Scenario::Idle => idle::run().await,
            Scenario::Restart => restart::run().await,
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
