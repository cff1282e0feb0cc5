//! A client in JSON mode, which remembers who it is and the last state it saw.

use std::io::{self, Write};

use serde_json::Value;

use super::TextClient;

pub struct JsonClient {
    pub wire: TextClient,
    pub name: String,
    pub code: String,
    /// The last `state` event that was read.
    pub state: Value,
}

/// Every event up to a line's `ok` or `error`, those caused by others included.
#[derive(Debug)]
pub struct Answer {
    pub events: Vec<Value>,
    pub end: Value,
}

impl Answer {
    pub fn is_ok(&self) -> bool {
        self.end["event"] == "ok"
    }

    /// The last event of this name.
    #[track_caller]
    pub fn event(&self, name: &str) -> &Value {
        let Some(event) = self.events.iter().rfind(|event| event["event"] == name) else {
            panic!("no {name} in {self:?}");
        };
        event
    }
}

impl JsonClient {
    /// Switches a connection to JSON mode, and skips the text before it.
    pub fn over(mut wire: TextClient) -> JsonClient {
        wire.send("/mode json");
        wire.until("\n{\"event\":\"ok\"}\r\n");
        JsonClient { wire, name: String::new(), code: String::new(), state: Value::Null }
    }

    pub fn try_next(&mut self) -> io::Result<Value> {
        let line = self.wire.try_until(b"\r\n")?;
        let event: Value = serde_json::from_slice(&line)
            .unwrap_or_else(|_| panic!("not JSON: {}", String::from_utf8_lossy(&line)));
        if event["event"] == "state" {
            self.state = event.clone();
        } else if event["event"] == "welcome" {
            self.name = event["name"].as_str().unwrap().to_owned();
            self.code = event["code"].as_str().unwrap_or(&self.code).to_owned();
        }
        Ok(event)
    }

    /// Skips to the next event that `wanted` accepts.
    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut skipped = String::new();
        loop {
            match self.try_next() {
                Ok(event) if wanted(&event) => return event,
                Ok(event) => skipped += &format!("{event}\n"),
                Err(error) => panic!("{error}, while {} waited after:\n{skipped}", self.name),
            }
        }
    }

    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        self.until(|event| event["event"] == name)
    }

    #[track_caller]
    pub fn notice(&mut self, code: &str) -> Value {
        self.until(|event| event["event"] == "notice" && event["code"] == code)
    }

    /// The last state if `wanted` accepts it, or else the next that it does.
    #[track_caller]
    pub fn state_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        if self.state.is_null() || !wanted(&self.state) {
            self.until(|event| event["event"] == "state" && wanted(event));
        }
        self.state.clone()
    }

    /// Reads the answer to a line that was already sent.
    pub fn try_answer(&mut self) -> io::Result<Answer> {
        let mut events = Vec::new();
        loop {
            match self.try_next()? {
                end if end["event"] == "ok" || end["event"] == "error" => {
                    return Ok(Answer { events, end });
                }
                event => events.push(event),
            }
        }
    }

    pub fn try_send(&mut self, line: &str) -> io::Result<Answer> {
        self.wire.stream.write_all(format!("{line}\r\n").as_bytes())?;
        self.try_answer()
    }

    #[track_caller]
    pub fn send(&mut self, line: &str) -> Answer {
        match self.try_send(line) {
            Ok(answer) => answer,
            Err(error) => panic!("{} got no answer to {line:?}: {error}", self.name),
        }
    }

    /// Sends a line that must be carried out.
    #[track_caller]
    pub fn ok(&mut self, line: &str) -> Answer {
        let answer = self.send(line);
        assert!(answer.is_ok(), "{} sent {line:?}: {}", self.name, answer.end);
        answer
    }

    /// Sends a line that must be refused, and returns the error's code.
    #[track_caller]
    pub fn refused(&mut self, line: &str) -> String {
        let answer = self.send(line);
        assert!(!answer.is_ok(), "{} sent {line:?}: {answer:?}", self.name);
        answer.end["code"].as_str().unwrap().to_owned()
    }

    /// Asks for the game's state as it is now.
    #[track_caller]
    pub fn board(&mut self) -> Value {
        self.ok("/board").event("state").clone()
    }

    /// Makes a legal move in the last state that was read.
    #[track_caller]
    pub fn play(&mut self) -> Answer {
        self.ok(&super::next_line(&self.state))
    }
}
