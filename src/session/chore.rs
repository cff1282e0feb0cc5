//! Work that a table needs done elsewhere: a bot's search, or a slow deal.

use std::sync::Arc;

use super::{Step, Stock, Table};
use crate::bots::{self, Level};
use crate::rules::{Action, Fact, Game, Seat, View};

/// It owns all that it reads, so it can run on any thread.
pub struct Chore {
    version: u32,
    stock: Arc<Stock>,
    seed: u64,
    task: Task,
}

enum Task {
    Deal(Game),
    Think { view: View, seat: Seat, level: Level },
}

pub struct Done {
    version: u32,
    product: Product,
}

enum Product {
    Dealt(Fact),
    Chosen(Seat, Action),
}

impl Chore {
    /// The expert takes far longer than anything else, and must not delay it.
    pub fn is_quick(&self) -> bool {
        !matches!(self.task, Task::Think { level: Level::Expert, .. })
    }

    pub fn run(self) -> Done {
        let Stock { lexicon, questions, .. } = &*self.stock;
        let product = match self.task {
            Task::Deal(game) => Product::Dealt(game.deal(lexicon, self.seed)),
            Task::Think { view, seat, level } => Product::Chosen(
                seat,
                bots::choose(&view, seat, level, lexicon, questions, self.seed),
            ),
        };
        Done { version: self.version, product }
    }
}

impl Table {
    pub fn is_dealing(&self) -> bool {
        self.running_game().is_ok_and(Game::needs_dealing)
    }

    /// Whether the table waits for a chore. Its players' lines wait too.
    pub fn is_busy(&self) -> bool {
        self.is_dealing() || self.thinker().is_some()
    }

    fn thinker(&self) -> Option<(Seat, Level)> {
        let (seat, chair) = self.on_turn().filter(|_| !self.paused)?;
        Some((seat, chair.bot()?))
    }

    pub(super) fn chore(&self) -> Option<Chore> {
        let game = self.running_game().ok()?;
        let (task, seed) = if game.needs_dealing() {
            (Task::Deal(game.clone()), self.header.seed)
        } else {
            let (seat, level) = self.thinker()?;
            (Task::Think { view: game.view(), seat, level }, self.step_seed())
        };
        let stock = Arc::clone(&self.stock);
        Some(Chore { version: self.course.version, stock, seed, task })
    }

    /// Takes a chore's result, unless the table has moved on or was paused since.
    pub fn finish_chore(&mut self, done: Done) {
        if done.version != self.course.version {
            return;
        }
        self.course.working = None;
        match done.product {
            Product::Dealt(fact) => self.commit(Step::House(fact)),
            Product::Chosen(..) if self.paused => {}
            Product::Chosen(seat, action) => match self.decide(seat, &action) {
                Ok(fact) => self.commit(Step::Move(seat, fact)),
                // The words may have been reloaded while the bot thought.
                Err(_) => self.time_out(seat),
            },
        }
        self.stop_if_endless();
    }
}
