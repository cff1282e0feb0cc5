//! Random play, folding, faults and restarts, against a plain map of games.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

#[derive(Default)]
struct Model {
    playing: BTreeMap<u64, SavedTable>,
    finished: Vec<(GameRow, Vec<String>)>,
    dropped: Vec<u64>,
    votes: u32,
    checkpoint: Checkpoint,
}

impl Model {
    fn next_record(&mut self, rng: &mut StdRng) -> Record {
        let chosen = rng.random_range(0..=self.playing.len().max(12));
        let Some((&id, saved)) = self.playing.iter_mut().nth(chosen) else {
            // Spread out, so that a fold takes some games and leaves others.
            self.checkpoint.counters.game += rng.random_range(0..20);
            let row = table(self.checkpoint.counters.next_game().0, &[1]);
            let steps = Vec::new();
            self.playing.insert(row.id.0, SavedTable { row: row.clone(), steps });
            return Record::Table(row);
        };
        match rng.random_range(0..30) {
            0 => {
                self.playing.remove(&id);
                self.dropped.push(id);
                Record::TableDropped(GameId(id))
            }
            1 | 2 => {
                let row = game(id, vec![seat(1, "Ann", 3)]);
                self.finished.push((row.clone(), self.playing.remove(&id).unwrap().steps));
                over(row)
            }
            3 => {
                saved.row.header = format!("\"changed {}\"", rng.random::<u16>());
                Record::Table(saved.row.clone())
            }
            4 => {
                self.votes += 1;
                Record::WordProposed(word("vlog"))
            }
            _ => {
                let text = format!("\"ход {}\"", rng.random::<u64>());
                saved.steps.push(text.clone());
                step(id, &text)
            }
        }
    }

    fn check_restart(&self, store: &mut Store) {
        let saved = store.load().unwrap();
        assert_eq!(saved.tables, Vec::from_iter(self.playing.values().cloned()));
        assert_eq!(saved.checkpoint, self.checkpoint);
    }
}

#[test]
fn every_batch_takes_effect_exactly_once() {
    for seed in 0..8 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut store = Store::in_memory(Retention::default());
        let mut model = Model::default();
        write(&mut store, [person(guest(1, "Ann"))]);
        let mut failures = 0;
        for time in 0..300 {
            let records = (0..rng.random_range(1..8)).map(|_| model.next_record(&mut rng));
            let records = records.collect();
            model.checkpoint.play_millis += 1000;
            let batch = Batch { records, queries: Vec::new(), checkpoint: model.checkpoint, time };
            loop {
                store.set_fault(Fault::ALL.get(rng.random_range(0..12)).copied());
                let committed = store.commit(&batch).is_ok();
                if rng.random_bool(0.7) {
                    store.set_fault(Fault::ALL.get(rng.random_range(0..12)).copied());
                    let _ = store.upkeep(time);
                }
                if committed {
                    break;
                }
                failures += 1;
            }
            if rng.random_bool(0.1) {
                model.check_restart(&mut store);
            }
        }
        store.set_fault(None);
        model.check_restart(&mut store);
        assert!(failures > 30, "seed {seed}");
        assert_eq!(history(&mut store, 1, 0, 0).1, model.finished.len());
        for game in &model.finished {
            assert_eq!(finished(&mut store, game.0.id.0).as_ref(), Some(game));
        }
        for &id in &model.dropped {
            assert_eq!(finished(&mut store, id), None);
        }
        let votes = Found::Proposals(vec![(word("vlog"), model.votes)]);
        assert_eq!(ask(&mut store, query::Proposals {}.into()), votes);
    }
}

#[test]
fn the_journal_stays_short_even_with_no_upkeep() {
    let mut store = Store::in_memory(Retention::default());
    write(&mut store, [Record::Table(table(1, &[]))]);
    for _ in 0..1000 {
        write(&mut store, [step(1, &"x".repeat(100))]);
    }
    let size = "SELECT sum(length(entries)) FROM journal";
    assert!(store.db.count(size, []).unwrap() <= store.pace.journal_bytes * JOURNAL_SLACK);
    settle(&mut store, 0);
    assert!(store.db.count(size, []).unwrap() <= store.pace.journal_bytes);
    assert_eq!(store.load().unwrap().tables[0].steps.len(), 1000);
}

#[test]
fn a_failed_batch_leaves_nothing_behind() {
    for fault in [Fault::ReadOnly, Fault::Midway] {
        let mut store = Store::in_memory(Retention::default());
        store.set_fault(Some(fault));
        let batch = Batch {
            records: vec![person(guest(1, "Ann")), link(1, 1), Record::Table(table(1, &[1]))],
            ..Batch::default()
        };
        assert!(store.commit(&batch).is_err());
        assert_eq!(store.load().unwrap(), Saved::default());
    }
}
