//! 10,000 players, with a turn a second at each table.

use std::os::unix::fs::FileExt;
use std::time::Instant;

use super::milliseconds;
use crate::drive::{Figures, Load};
use crate::report::{self, Target, median};
use crate::tables::{Floor, Ngircd, Table, Wordhall};
use crate::{Result, process};

const SECONDS: u32 = 5;

pub async fn run() -> Result<Vec<Target>> {
    report::heading("steady: 10,000 players, a turn a second at each table");
    let sync_ms = disk_sync_ms()?;
    let ours = measure::<Wordhall>().await?;
    let floor = measure::<Floor>().await?;
    println!("  One disk sync takes {sync_ms:.2} ms.");
    let later_ms = ours.p99_ms - floor.p99_ms - sync_ms;
    Ok(vec![
        Target::never("steady: turns not served", ours.unserved as f64),
        Target::at_most("steady: p99, in ms past the floor's and a sync", later_ms, 10.0),
        Target::at_most("steady: KiB a player", ours.player_kib, 3.0),
    ])
}

/// The same load on ngIRCd. It is a scenario of its own, because seating the
/// players takes long and no target depends on it.
pub async fn run_ngircd() -> Result<Vec<Target>> {
    if Ngircd::is_installed() {
        report::heading("steady-ngircd: the same load");
        measure::<Ngircd>().await?;
    }
    Ok(Vec::new())
}

async fn measure<T: Table>() -> Result<Figures> {
    let mut load = Load::<T>::start(10_000).await?;
    let figures = load.paced(5000, SECONDS).await?;
    report::row(T::NAME, &figures);
    Ok(figures)
}

/// The median time to write one page and sync it, beside the server's files.
fn disk_sync_ms() -> Result<f64> {
    let home = process::home()?;
    let file = tempfile::tempfile_in(&home)?;
    let times = (0..=u8::MAX).map(|byte| {
        let start = Instant::now();
        file.write_all_at(&[byte; 4096], 0)?;
        file.sync_all()?;
        Ok(milliseconds(start.elapsed()))
    });
    Ok(median(times.collect::<Result<_>>()?))
}
