//! The expert. It ranks every word by a quick estimate, and then simulates the
//! best few up to its own next turn, over sampled draws. A bonus is used when it
//! gains more now than it is likely to gain later.

use rand::seq::SliceRandom;

use super::endgame;
use super::judge::Judge;
use super::position::{Move, Position, Trade};
use super::rack_value::RackValue;
use crate::rules::Dice;
use crate::rules::erudite::{RACK_SIZE, SWAP_COST, exchanged, points};
use crate::words::{Letter, Word};

// The budget of work.
const WORDS_SIMULATED: usize = 8;
const TRADES_SIMULATED: usize = 3;
const DRAWS: usize = 16;

// What a bonus must gain while the bank has `LONG_GAME` tiles or more. With
// fewer there are fewer chances to come, and less will do.
const FRIEND_RESERVE: f32 = 8.0;
const SWAP_RESERVE: f32 = 6.0;
const LONG_GAME: f32 = 40.0;

pub(super) fn choose(position: &Position, dice: &mut Dice) -> Move {
    if position.view.skip_ends && position.lead() > 0 {
        return Move::Skip;
    }
    let search = Search::new(position, dice);
    let estimate = search.estimate(position);
    let (value, word) = search.best(position, &estimate);
    let stuck = estimate.words.is_empty();
    let reserve_share = if stuck { 0.0 } else { (position.view.bank as f32 / LONG_GAME).min(1.0) };

    let trade = search.best_trade(position);
    if let Some((_, trade)) = trade.filter(|best| best.0 > value + FRIEND_RESERVE * reserve_share) {
        return Move::Friend(trade);
    }
    let last_chance = stuck && position.lead() <= 0;
    match search.best_swap(position, &estimate) {
        Some((gain, tiles)) if gain > SWAP_RESERVE * reserve_share || last_chance => {
            Move::Swap(tiles)
        }
        _ => word.map_or(Move::Skip, Move::Play),
    }
}

struct Search {
    rack_value: RackValue,
    /// Tiles as the bank might give them. Every move is tried on the same ones.
    draws: Vec<Word>,
}

/// A position, judged without looking at any draw.
struct Estimate<'a> {
    /// The most promising words and their values, the best first.
    words: Vec<(f32, Word)>,
    /// The value of the best word, or of a skip if there is none.
    value: f32,
    judge: Judge<'a>,
}

impl Search {
    fn new(position: &Position, dice: &mut Dice) -> Search {
        let mut bank = position.unseen();
        let draw = |_| bank.partial_shuffle(dice, RACK_SIZE).0.iter().copied().collect();
        Search { rack_value: RackValue::new(position), draws: (0..DRAWS).map(draw).collect() }
    }

    fn estimate(&self, position: &Position) -> Estimate<'_> {
        let rack = &position.hand.rack;
        let judge = Judge::new(position, &self.rack_value);
        let mut words = Vec::new();
        position.lexicon.anagrams(rack, |word, _| {
            words.push((judge.value(rack, &word), word));
        });
        keep_best(&mut words, WORDS_SIMULATED);
        let skip = || judge.value(rack, &Word::EMPTY);
        Estimate { value: words.first().map_or_else(skip, |best| best.0), words, judge }
    }

    /// The best word by simulation or endgame search, and its value. `None` is a skip.
    fn best(&self, position: &Position, estimate: &Estimate) -> (f32, Option<Word>) {
        if position.view.bank == 0 {
            let (spread, word) = endgame::solve(position);
            return (spread as f32, word);
        }
        let simulate = |word| self.simulate(position, &estimate.judge, word);
        let words = estimate.words.iter().map(|(_, word)| (simulate(word), Some(*word)));
        highest(words).unwrap_or_else(|| (simulate(&Word::EMPTY), None))
    }

    /// The value of `word`, the reply, and this seat's best word after that.
    fn simulate(&self, position: &Position, judge: &Judge, word: &Word) -> f32 {
        let reply = judge.reply_to(word);
        let kept = exchanged(&position.hand.rack, word, &[]);
        // With several rivals, the letter that this seat must follow can't be predicted.
        let endings = reply.endings.iter().filter(|_| position.rivals.len() == 1);
        let endings: Vec<Letter> = endings.collect();
        let mut endings = endings.into_iter().cycle();
        let next_turn = self.average(&kept, word.len(), |rack| {
            let chain = endings.next();
            best_word(position, rack, |next| {
                points(next, chain) as f32 + self.rack_value.worth(rack, next)
            })
        });
        points(word, position.chain) as f32 - reply.value() + next_turn
    }

    /// The mean value of the racks that `count` drawn tiles make of `kept`.
    fn average(&self, kept: &Word, count: usize, mut value: impl FnMut(&Word) -> f32) -> f32 {
        let racks = self.draws.iter().map(|draw| kept.iter().chain(draw.iter().take(count)));
        racks.map(|rack| value(&rack.copied().collect())).sum::<f32>() / DRAWS as f32
    }

    fn best_trade(&self, position: &Position) -> Option<(f32, Trade)> {
        let estimates =
            position.trades().map(|trade| (self.estimate(&position.after(trade)), trade));
        // A trade that gives no word is considered only when no 50-50 is possible.
        let mut trades: Vec<_> = estimates
            .filter(|(estimate, _)| !estimate.words.is_empty() || position.swappable() == 0)
            .map(|(estimate, trade)| (estimate.value, trade))
            .collect();
        keep_best(&mut trades, TRADES_SIMULATED);
        highest(trades.into_iter().map(|(_, trade)| {
            let after = position.after(trade);
            (self.best(&after, &self.estimate(&after)).0, trade)
        }))
    }

    /// The best tiles for a 50-50, and what it gains after its cost.
    fn best_swap(&self, position: &Position, estimate: &Estimate) -> Option<(f32, Word)> {
        highest(self.rack_value.discards(position).into_iter().map(|tiles| {
            let kept = exchanged(&position.hand.rack, &tiles, &[]);
            let value = self.average(&kept, tiles.len(), |rack| {
                best_word(position, rack, |word| estimate.judge.value(rack, word))
            });
            (value - SWAP_COST as f32 - estimate.value, tiles)
        }))
    }
}

/// The highest `value` of a word of `rack`, or the value of a skip if it has none.
fn best_word(position: &Position, rack: &Word, value: impl Fn(&Word) -> f32) -> f32 {
    let mut best: Option<f32> = None;
    position.lexicon.anagrams(rack, |word, _| {
        best = Some(value(&word).max(best.unwrap_or(f32::MIN)));
    });
    best.unwrap_or_else(|| value(&Word::EMPTY))
}

fn highest<T>(choices: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    choices.max_by(|a, b| a.0.total_cmp(&b.0))
}

fn keep_best<T>(choices: &mut Vec<(f32, T)>, count: usize) {
    choices.sort_by(|a, b| b.0.total_cmp(&a.0));
    choices.truncate(count);
}
