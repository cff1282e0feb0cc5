//! 1,000 players, each moving as soon as they may.

use std::time::Duration;

use crate::Result;
use crate::drive::Load;
use crate::report::{self, Target};
use crate::tables::{Floor, Ngircd, Table, Wordhall};

const WARM_UP: Duration = Duration::from_millis(500);
const LENGTH: Duration = Duration::from_secs(5);

pub async fn run() -> Result<Vec<Target>> {
    report::heading("flat-out: 1,000 players");
    let ours = turns_a_second::<Wordhall>().await?;
    let of_floor = ours / turns_a_second::<Floor>().await?;
    let of_ngircd = match Ngircd::is_installed() {
        true => Some(ours / turns_a_second::<Ngircd>().await?),
        false => None,
    };
    Ok(vec![
        Target::at_least("flat-out: turns a second, over the floor's", of_floor, 0.6),
        Target::at_least("flat-out: turns a second, over ngIRCd's", of_ngircd, 2.5),
    ])
}

pub async fn turns_a_second<T: Table>() -> Result<f64> {
    let mut load = Load::<T>::start(1000).await?;
    load.flat_out(WARM_UP).await?;
    let figures = load.flat_out(LENGTH).await?;
    report::row(T::NAME, &figures);
    Ok(figures.turns_a_second)
}
