//! Starting, and sitting still: empty, and with 1,000 players in the lobby.

use std::path::Path;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use super::milliseconds;
use crate::drive::run_all;
use crate::process::{self, Server};
use crate::report::{Target, median};
use crate::tables::{Table, Wordhall, enter_lobby};
use crate::{Result, wire::Wire};

const STARTS: usize = 5;
/// Long enough for the timers set by the last write to have lapsed.
const SETTLING: Duration = Duration::from_secs(6);
const WATCHED: Duration = Duration::from_secs(3);

pub async fn run() -> Result<Vec<Target>> {
    println!("\nidle");
    let (mut first, mut later) = (Vec::new(), Vec::new());
    for _ in 0..STARTS {
        let home = process::home()?;
        first.push(ready_ms(home.path()).await?);
        later.push(ready_ms(home.path()).await?);
    }
    let (first, later) = (median(first), median(later));
    println!("  Ready in {first:.1} ms on a new data directory, and {later:.1} ms on a used one.");
    let mut targets = vec![Target::at_most("idle: ms to be ready", first.max(later), 50.0)];

    let home = process::home()?;
    let server = Wordhall::serve(home.path())?;
    targets.extend(watch(&server, "empty").await?);
    let arrivals = (0..1000).map(|player| enter_lobby(server.address, player));
    let _connected = run_all(Wordhall::ARRIVALS, arrivals).await?;
    targets.extend(watch(&server, "1,000 connected").await?);
    Ok(targets)
}

/// From starting the process until a client has its greeting.
async fn ready_ms(home: &Path) -> Result<f64> {
    let start = Instant::now();
    let server = Wordhall::serve(home)?;
    let mut client = Wire::connect(server.address, 0).await?;
    client.reply("Wordhall", "").await?;
    Ok(milliseconds(start.elapsed()))
}

async fn watch(server: &Server, state: &str) -> Result<[Target; 2]> {
    sleep(SETTLING).await;
    let before = server.usage()?;
    sleep(WATCHED).await;
    let used = server.usage()?.since(before);
    let (wakeups, cpu, mib) = (used.wakeups, used.cpu, server.resident_kib()? / 1024.0);
    println!("  {state}: {wakeups} wake-ups and {cpu:?} of CPU in {WATCHED:?}, {mib:.1} MiB");
    Ok([
        Target::never(&format!("idle, {state}: wake-ups"), wakeups as f64),
        Target::at_most(&format!("idle, {state}: MiB resident"), mib, 20.0),
    ])
}
