//! A server that is killed with 5,000 games in progress, and started again.

use std::time::Instant;

use super::milliseconds;
use crate::Result;
use crate::drive::Load;
use crate::report::Target;
use crate::tables::{Table, Wordhall};

pub async fn run() -> Result<Vec<Target>> {
    println!("\nrestart: killed with 5,000 games in progress");
    let mut load = Load::<Wordhall>::start(10_000).await?;
    let mut first = load.tables.pop().ok_or("no tables")?;
    load.server.kill();

    let start = Instant::now();
    load.server = Wordhall::serve(load.home.path())?;
    let (address, listening) = (load.server.address, milliseconds(start.elapsed()));
    first.resume(address).await?;
    first.play(first.rack().word()).await?;
    let serving = milliseconds(start.elapsed());
    load.at_each_table(Wordhall::ARRIVALS, async move |_, table| table.resume(address).await)
        .await?;
    let all_back = milliseconds(start.elapsed());

    println!("  Listening after {listening:.0} ms, and a turn played after {serving:.0} ms.");
    println!("  Everyone back, with each game where it was, after {all_back:.0} ms.");
    let what = "restart: ms until a resumed game has had a turn";
    Ok(vec![Target::at_most(what, serving, 1000.0)])
}
