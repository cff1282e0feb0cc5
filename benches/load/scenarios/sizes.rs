//! Ten times the class, and ten times the word list, may cost ten times as much and no more.

use super::{in_rounds, milliseconds};
use crate::Result;
use crate::client::Client;
use crate::process::{self, NO_RATE_LIMIT, Server};
use crate::report::Target;
use crate::school::abusers::write_large_list;
use crate::school::moves;

const BOT_TURNS: usize = 50;

pub async fn run() -> Result<Vec<Target>> {
    println!("\nsizes: the server's CPU, in ms");
    in_rounds(async || {
        let (few, many) = (lesson_ms(20).await?, lesson_ms(200).await?);
        let (small, large) = (list_ms((16 << 20) / 10).await?, list_ms(16 << 20).await?);
        println!(
            "  a lesson {few:.0}, then {many:.0}; reading a list {:.0}, then {:.0}; \
             a bot's turn {:.2}, then {:.2}",
            small.0, large.0, small.1, large.1
        );
        Ok(vec![
            Target::at_most("sizes: a lesson, 200 pupils over 20", many / few, 10.0),
            Target::at_most("sizes: reading a list, 16 MiB over 1.6", large.0 / small.0, 10.0),
            Target::at_most("sizes: a bot's turn, 16 MiB over 1.6", large.1 / small.1, 10.0),
        ])
    })
    .await
}

/// Joining, a short round of each game under the teacher's live view, and the reports.
async fn lesson_ms(size: usize) -> Result<f64> {
    let home = process::home()?;
    let server = Server::with_page(home.path(), NO_RATE_LIMIT)?;
    let mut teacher = Client::telnet(server.address, 0).await?;
    let class = teacher.open_class("teacher").await?;
    let before = server.usage()?;
    let mut pupils = Vec::new();
    for number in 0..size {
        let mut pupil = Client::telnet(server.address, 0).await?;
        pupil.join(&class, &format!("pupil-{number}")).await?;
        pupils.push(pupil);
    }
    teacher.ok("/class view on").await?;
    for game in ["erudite", "keyboard", "crossword question=1 spell=off", "spelling"] {
        teacher.ok(&format!("/class start {game}")).await?;
        for pupil in &mut pupils {
            // A large round is dealt a few tables at a time.
            while !pupil.attempt("/board").await? {
                pupil.next().await?;
            }
            if moves::is_on_turn(pupil) {
                pupil.attempt(&moves::choose(pupil, "")).await?;
            }
            teacher.buffer_waiting();
        }
        teacher.ok("/class stop").await?;
    }
    for report in ["/class standings", "/class results", "/class summary", "/class progress"] {
        teacher.ok(report).await?;
    }
    Ok(milliseconds(server.usage()?.since(before).cpu))
}

/// Starting up to a first game, and then each turn of a bot.
async fn list_ms(bytes: usize) -> Result<(f64, f64)> {
    let home = process::home()?;
    write_large_list(home.path(), bytes)?;
    let server = Server::with_page(home.path(), NO_RATE_LIMIT)?;
    let mut player = Client::telnet(server.address, 0).await?;
    player.ok("Ann").await?;
    let play = "/play erudite bots=hard words=large";
    player.ok(play).await?;
    let started = server.usage()?;
    for _ in 0..BOT_TURNS {
        player.attempt("/skip").await?;
        // This is answered only after the bot's move.
        player.ok("/board").await?;
        if moves::is_over(&player) {
            player.ok(play).await?;
        }
    }
    let turns = server.usage()?.since(started);
    Ok((milliseconds(started.cpu), milliseconds(turns.cpu) / BOT_TURNS as f64))
}
