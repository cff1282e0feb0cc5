//! The ordinary game that goes on beside a rough client.

use serde_json::Value;

use crate::harness::{JsonClient, Server, next_line};

pub struct Bystanders([JsonClient; 2]);

impl Bystanders {
    pub fn sit(server: &Server) -> Bystanders {
        Bystanders(server.table(["Ann", "Bob"], "erudite table=ordinary"))
    }

    /// Plays a turn, which must score as the rules say and reach both players.
    pub fn play(&mut self) {
        if self.0[0].state["over"] == true {
            self.rematch();
        }
        let before = self.0[0].state.clone();
        let [mover, other] = &mut self.0;
        if before["turn"] != *mover.name {
            std::mem::swap(mover, other);
        }
        let word = next_line(&before);
        let after = mover.ok(&word).event("state").clone();
        let doubles = before["chain"].as_str().is_some_and(|letter| word.starts_with(letter));
        let points = word.len() as i64 * if doubles { 2 } else { 1 };
        assert_eq!(score(&after, &mover.name), score(&before, &mover.name) + points);
        let seen = other.state_where(|state| state["turn"] == after["turn"]);
        assert_eq!(seen["players"], after["players"]);
    }

    fn rematch(&mut self) {
        for player in &mut self.0 {
            player.ok("/again");
        }
        for player in &mut self.0 {
            player.state_where(|state| state["over"] == false);
        }
    }
}

fn score(state: &Value, name: &str) -> i64 {
    let mut players = state["players"].as_array().unwrap().iter();
    let player = players.find(|player| player["name"] == name).unwrap();
    player["score"].as_i64().unwrap()
}
