//! Ways to read what a server sent, and the dictionaries to judge it by.

use std::net::Shutdown;

use serde_json::Value;

use super::{JsonClient, Server};

/// A built-in list, such as `("en", "full")`, in capitals.
pub fn word_list(language: &str, list: &str) -> Vec<String> {
    let root = env!("CARGO_MANIFEST_DIR");
    let text = std::fs::read_to_string(format!("{root}/dictionaries/{language}/{list}.txt"));
    let capitals = text.unwrap().to_uppercase().replace('Ё', "Е");
    capitals.lines().map(str::to_owned).collect()
}

#[track_caller]
pub fn string(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// One field of each object in a list.
#[track_caller]
pub fn each(list: &Value, field: &str) -> Value {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item[field].clone()).collect()
}

/// The events of one name.
pub fn only(name: &str, events: &[Value]) -> Value {
    let named = events.iter().filter(|event| event["event"] == name);
    named.cloned().collect()
}

/// All that has been sent to a client since it last read. A line that changes
/// nothing marks the end, so that no test has to wait for silence.
#[track_caller]
pub fn news(client: &mut JsonClient) -> Vec<Value> {
    let mut events = client.ok("/mode json").events;
    events.retain(|event| event["event"] != "settings");
    events
}

/// The client whose turn it is, with its state brought up to date.
#[track_caller]
pub fn on_turn(players: &mut [JsonClient]) -> &mut JsonClient {
    let turn = players[0].board()["turn"].clone();
    let mover = players.iter_mut().find(|p| turn == *p.name).unwrap();
    mover.board();
    mover
}

/// Sends lines that must be carried out, and returns the state after them.
#[track_caller]
pub fn type_in(client: &mut JsonClient, lines: &[&str]) -> Value {
    for line in lines {
        client.ok(line);
    }
    client.board()
}

/// Sends a whole script, ends the input, and returns all that comes back.
#[track_caller]
pub fn pipe(server: &Server, script: &str) -> String {
    let mut client = server.text();
    client.send_bytes(script);
    client.stream.shutdown(Shutdown::Write).unwrap();
    client.until_closed()
}

/// The events after a greeting. Every line of them must be JSON.
#[track_caller]
pub fn events_in(output: &str) -> Vec<Value> {
    let lines = output.lines().skip_while(|line| !line.starts_with('{'));
    lines.map(|line| serde_json::from_str(line).expect(line)).collect()
}
