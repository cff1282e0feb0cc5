//! Collects what a process prints, so that a test can wait for a line of it.

use std::io::{BufRead, BufReader, Read};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use super::PATIENCE;

#[derive(Clone, Default)]
pub struct Transcript(Arc<(Mutex<Lines>, Condvar)>);

#[derive(Default)]
struct Lines {
    all: Vec<String>,
    /// How many have been waited past.
    read: usize,
    ended: bool,
}

impl Transcript {
    pub fn of(source: impl Read + Send + 'static) -> Transcript {
        let transcript = Transcript::default();
        let writer = transcript.clone();
        thread::spawn(move || {
            for line in BufReader::new(source).lines().map_while(Result::ok) {
                writer.push(line);
            }
            writer.change(|lines| lines.ended = true);
        });
        transcript
    }

    pub fn push(&self, line: String) {
        self.change(|lines| lines.all.push(line));
    }

    fn change(&self, change: impl FnOnce(&mut Lines)) {
        change(&mut self.0.0.lock().unwrap());
        self.0.1.notify_all();
    }

    /// The next line that contains `text`, unless the output ends first.
    pub fn find(&self, text: &str) -> Option<String> {
        let place =
            |lines: &Lines| (lines.read..lines.all.len()).find(|&n| lines.all[n].contains(text));
        let pending = |lines: &mut Lines| !lines.ended && place(lines).is_none();
        let lines = self.0.0.lock().unwrap();
        let (mut lines, _) = self.0.1.wait_timeout_while(lines, PATIENCE, pending).unwrap();
        let found = place(&lines)?;
        lines.read = found + 1;
        Some(lines.all[found].clone())
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        let Some(line) = self.find(text) else {
            panic!("no line has {text:?} in:\n{}", self.so_far());
        };
        line
    }

    pub fn so_far(&self) -> String {
        self.0.0.lock().unwrap().all.join("\n")
    }

    /// Everything, once the process has closed its end.
    #[track_caller]
    pub fn whole(&self) -> String {
        let lines = self.0.0.lock().unwrap();
        let ended = self.0.1.wait_timeout_while(lines, PATIENCE, |lines| !lines.ended);
        let ended = ended.unwrap().0.ended;
        assert!(ended, "it is still running, after:\n{}", self.so_far());
        self.so_far()
    }
}
