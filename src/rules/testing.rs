//! A table for tests, which plays moves and keeps their facts.

use serde_json::{Value, json};

use super::{Action, Deal, Fact, Game, Kind, Options, Outcome, Refusal, Seat, Setup, Study};
use crate::words::testing::word;
use crate::words::{Entry, Language, Lexicon, Question};

pub fn line(text: &str) -> Action {
    Action::Line(text.to_owned())
}

pub fn questions() -> Vec<Question> {
    let question = |(text, answer, also): (&str, &str, &[&str])| Question {
        choices: Vec::new(),
        text: text.to_owned(),
        answer: word(answer),
        also: also.iter().copied().map(word).collect(),
    };
    let rows: [(_, _, &[&str]); 4] = [
        ("What is the national animal of India?", "tiger", &[]),
        ("Какое дерево наряжают к Новому году?", "ёлка", &["ель"]),
        ("Which season follows summer?", "autumn", &["fall"]),
        ("Which planet is red?", "mars", &[]),
    ];
    rows.map(question).into()
}

/// Reads `text: clue`, or `text` alone, with semicolons between entries.
pub fn entries(list: &str) -> Vec<Entry> {
    let entry = |row: &str| {
        let (text, clue) = row.split_once(": ").map_or((row, None), |(a, b)| (a, Some(b)));
        Entry { text: text.to_owned(), clue: clue.map(str::to_owned), ..Entry::default() }
    };
    list.split_terminator(';').map(entry).collect()
}

/// A deal with seed 1, and no questions, bots or lesson.
pub fn deal(seats: usize, lexicon: &Lexicon) -> Deal<'_> {
    Deal::plain(seats, 1, lexicon)
}

/// The defaults, changed by `name=value` pairs with spaces between.
pub fn options(kind: Kind, seats: usize, pairs: &str) -> Options {
    let mut options = Options::defaults(kind, seats, false);
    for (name, value) in pairs.split(' ').filter_map(|pair| pair.split_once('=')) {
        options.set(name, value).unwrap();
    }
    options
}

pub struct Table {
    pub setup: Setup,
    pub game: Game,
    pub lexicon: Lexicon,
    pub facts: Vec<(Seat, Fact)>,
    seed: u64,
}

impl Table {
    pub fn new(kind: Kind, seats: usize, language: Language, pairs: &str) -> Table {
        let (lexicon, questions) = (Lexicon::plain(language), questions());
        Table::dealt(
            &options(kind, seats, pairs),
            &Deal { questions: &questions, ..deal(seats, &lexicon) },
        )
    }

    pub fn dealt(options: &Options, deal: &Deal) -> Table {
        Table::from_setup(Setup::deal(options, deal).unwrap(), deal.lexicon.clone(), deal.seed)
    }

    /// Spelling, at a table whose language is English.
    pub fn studying(study: &Study, pairs: &str, seed: u64) -> Table {
        let lexicon = Lexicon::plain(Language::En);
        let deal = Deal { study, ..Deal::plain(1, seed, &lexicon) };
        Table::dealt(&options(Kind::Spelling, 1, pairs), &deal)
    }

    /// Erudite with these racks, of ten tiles each, and this bank.
    pub fn with_racks(racks: &[&str], bank: &str) -> Table {
        let language = word(racks[0]).language();
        let tiles = racks.concat() + bank;
        let setup = json!({"erudite": {"language": language, "seats": racks.len(), "stall": 5, "bank": tiles}});
        Table::from_setup(serde_json::from_value(setup).unwrap(), Lexicon::plain(language), 1)
    }

    fn from_setup(setup: Setup, lexicon: Lexicon, seed: u64) -> Table {
        let game = Game::new(&setup);
        let mut table = Table { setup, game, lexicon, facts: Vec::new(), seed };
        table.deal_if_due();
        table
    }

    fn deal_if_due(&mut self) {
        if self.game.needs_dealing() {
            self.commit(0, self.game.deal(&self.lexicon, self.seed));
        }
    }

    fn commit(&mut self, seat: Seat, fact: Fact) -> Outcome {
        let outcome = self.game.apply(seat, &fact);
        self.facts.push((seat, fact));
        outcome
    }

    pub fn attempt(&mut self, seat: Seat, action: &Action) -> Result<Outcome, Refusal> {
        let fact = self.game.decide(seat, action, &self.lexicon, self.facts.len() as u64)?;
        let outcome = self.commit(seat, fact);
        self.deal_if_due();
        Ok(outcome)
    }

    /// The outcome or the refusal, as JSON.
    pub fn act(&mut self, seat: Seat, action: Action) -> Value {
        self.attempt(seat, &action).map_or_else(|refusal| json!(refusal), |outcome| json!(outcome))
    }

    /// Types a line for whoever is on turn.
    pub fn type_in(&mut self, text: &str) -> Value {
        self.act(self.game.turn().unwrap(), line(text))
    }

    /// Types the lines between commas, which must all be accepted, and gives
    /// the last outcome.
    pub fn play(&mut self, lines: &str) -> Value {
        let mut outcome = Value::Null;
        for text in lines.split(',') {
            outcome = self.type_in(text);
            assert!(outcome["move"].is_string(), "{text}: {outcome}");
        }
        outcome
    }

    pub fn state(&self) -> Value {
        json!(self.game.view())
    }

    pub fn player(&self, seat: Seat) -> Value {
        json!(self.game.view().player_fields(seat))
    }

    pub fn winners(&self) -> Vec<Seat> {
        self.game.winners().iter().collect()
    }
}
