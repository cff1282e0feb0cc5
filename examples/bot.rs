//! A client that plays one game of Erudite through JSON mode, as `protocol.md`
//! describes it. On each turn it plays the best word that it knows.
//!
//! ```sh
//! cargo run --example bot -- localhost:4000 Robin dictionaries/en/common.txt bots=medium
//! ```
//!
//! Anything after the word list is an option of `/play`. Without `bots=`, it
//! waits for an opponent.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::{env, fs};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [address, name, list, options @ ..] = arguments.as_slice() else {
        return Err("usage: bot HOST:PORT NAME WORD_LIST [option=value]...".into());
    };
    let words = fs::read_to_string(list)?;
    let end = play(TcpStream::connect(address)?, name, &words, &options.join(" "))?;
    for player in end["players"].as_array().into_iter().flatten() {
        println!("{}: {}", text(&player["name"]), player["score"]);
    }
    Ok(())
}

/// Plays a game with the words of a list, and returns its last state.
pub fn play(mut server: TcpStream, name: &str, words: &str, options: &str) -> Result<Value> {
    let words = words.to_uppercase().replace('Ё', "Е");
    let lines = BufReader::new(server.try_clone()?).lines();
    server.write_all(format!("/mode json\n{name}\n/play erudite {options}\n").as_bytes())?;

    // Others cause states too, so a move waits until every line has its answer.
    let mut unanswered = 3;
    let mut state = Value::Null;
    for line in lines {
        let line = line?;
        if !line.starts_with('{') {
            continue; // The greeting.
        }
        let event: Value = serde_json::from_str(&line)?;
        match text(&event["event"]) {
            "ok" => unanswered -= 1,
            "error" => return Err(text(&event["message"]).into()),
            "state" if event["over"] == true => return Ok(event),
            "state" => state = event,
            "move" => println!("{}", describe(&event)),
            _ => {}
        }
        if unanswered == 0 && state["turn"] == name {
            // An empty line skips the turn.
            let word = best_word(&state, &words).unwrap_or("");
            server.write_all(format!("{word}\n").as_bytes())?;
            unanswered += 1;
        }
    }
    Err("the server hung up".into())
}

/// The word that scores most for the player on turn.
fn best_word<'a>(state: &Value, words: &'a str) -> Option<&'a str> {
    let players = state["players"].as_array()?;
    let me = players.iter().find(|player| player["name"] == state["turn"])?;
    let points = |word: &&str| match state["chain"].as_str() {
        Some(letter) if word.starts_with(letter) => 2 * word.chars().count(),
        _ => word.chars().count(),
    };
    let playable = words.lines().filter(|word| spells(text(&me["rack"]), word));
    playable.max_by_key(points)
}

fn spells(rack: &str, word: &str) -> bool {
    word.chars().all(|tile| word.matches(tile).count() <= rack.matches(tile).count())
}

fn describe(made: &Value) -> String {
    let player = text(&made["player"]);
    match made["word"].as_str() {
        Some(word) => format!("{player}: {word} ({})", made["points"]),
        None => format!("{player}: {}", text(&made["move"])),
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
