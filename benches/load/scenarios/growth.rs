//! What the same work costs among 1,000 players and among 10,000. Its rate is
//! the same too, since a busier server commits more turns with each sync.

use crate::Result;
use crate::drive::Load;
use crate::process::Usage;
use crate::report::{self, Target};
use crate::tables::Wordhall;

const TURNS_A_SECOND: u32 = 2500;
const SECONDS: u32 = 4;
const JOINING_TABLES: usize = 200;
const WHO_TABLES: usize = 50;
const WHO_ROUNDS: usize = 200;

pub async fn run() -> Result<Vec<Target>> {
    report::heading("growth: the same work among 1,000 players and 10,000");
    let (few, many) = (costs_us(1000).await?, costs_us(10_000).await?);
    let mut targets = Vec::new();
    for ((work, few), many) in ["a turn", "a /who", "a join"].iter().zip(few).zip(many) {
        println!("  CPU for {work}: {few:.1} µs, then {many:.1} µs");
        let what = format!("growth: CPU for {work}, 10,000 over 1,000");
        targets.push(Target::at_most(&what, many / few, 1.5));
    }
    Ok(targets)
}

/// The server's CPU for a turn, a `/who` and a join.
async fn costs_us(players: usize) -> Result<[f64; 3]> {
    let mut load = Load::<Wordhall>::start(players).await?;
    let turns = load.paced(TURNS_A_SECOND, SECONDS).await?;
    report::row(&format!("{players} players"), &turns);
    if turns.unserved > 0 {
        return Err("the server fell behind, so the two loads are not alike".into());
    }

    let before_who = load.server.usage()?;
    load.at_each_table(WHO_TABLES, async |place, table| {
        for _ in 0..if place < WHO_TABLES { WHO_ROUNDS } else { 0 } {
            table.who().await?;
        }
        Ok(())
    })
    .await?;
    let before_joins = load.server.usage()?;
    load.seat(players..players + JOINING_TABLES).await?;
    let joins = load.server.usage()?.since(before_joins);

    let each = |usage: Usage, count: usize| usage.cpu.as_secs_f64() * 1e6 / count as f64;
    Ok([
        turns.server_us,
        each(before_joins.since(before_who), 2 * WHO_TABLES * WHO_ROUNDS),
        each(joins, 2 * JOINING_TABLES),
    ])
}
