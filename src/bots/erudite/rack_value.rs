//! What the tiles that stay on a rack are worth, in points to come.

use super::position::Position;
use crate::rules::erudite::{RACK_SIZE, exchanged, natural_copies};
use crate::words::{ByLetter, Letter, Word};

// The weights were tuned in play against the hard bot, in both languages at
// once, on the classic bank and the seeds below 300.

/// A tile is worth this times the square root of its copies in the natural bank.
const FREQUENCY: f32 = 0.55;
const VOWEL: f32 = 0.3;
/// The penalty for each pair of equal tiles.
const TWINS: f32 = 0.4;
/// The penalty for each unit of squared distance from [`BEST_VOWELS`].
const IMBALANCE: f32 = 0.27;
const BEST_VOWELS: f32 = 4.0;
/// With fewer tiles than this in the bank, kept tiles are worth proportionally less.
const FULL_BANK: f32 = 12.0;

pub(super) struct RackValue {
    tiles: ByLetter<Worth>,
    /// The average tile of the bank.
    drawn: Worth,
    bank: usize,
}

#[derive(Clone, Copy, Default)]
struct Worth {
    points: f32,
    vowels: f32,
}

impl Worth {
    fn of(letter: Letter) -> Worth {
        let vowels = match letter.to_char() {
            'A' | 'E' | 'I' | 'O' | 'U' | 'А' | 'Е' | 'И' | 'О' | 'У' => 1.0,
            'Y' | 'Ы' | 'Э' | 'Ю' | 'Я' => 0.5,
            _ => 0.0,
        };
        let points = FREQUENCY * f32::from(natural_copies(letter)).sqrt() + VOWEL * vowels;
        Worth { points, vowels }
    }

    fn add(&mut self, other: Worth, times: f32) {
        self.points += other.points * times;
        self.vowels += other.vowels * times;
    }
}

impl RackValue {
    pub fn new(position: &Position) -> RackValue {
        let view = position.view;
        let mut rack_value =
            RackValue { tiles: ByLetter::default(), drawn: Worth::default(), bank: view.bank };
        for letter in view.language.alphabet() {
            let worth = Worth::of(letter);
            let share = f32::from(view.unseen[letter.index()]) / view.bank.max(1) as f32;
            rack_value.tiles[letter] = worth;
            rack_value.drawn.add(worth, share);
        }
        rack_value
    }

    /// The worth of `rack` once `used` has left it and the bank has filled it.
    pub fn worth(&self, rack: &[Letter], used: &[Letter]) -> f32 {
        // A count starts at minus the copies used, so only kept tiles find it at 0 or more.
        let mut kept = ByLetter::<i8>::default();
        used.iter().for_each(|&letter| kept[letter] -= 1);
        let mut total = Worth::default();
        for &letter in rack {
            let twins = kept[letter];
            kept[letter] += 1;
            if twins >= 0 {
                total.add(self.tiles[letter], 1.0);
                total.points -= TWINS * f32::from(twins);
            }
        }
        let room = (RACK_SIZE + used.len()).saturating_sub(rack.len());
        total.add(self.drawn, room.min(self.bank) as f32);
        let excess = total.vowels - BEST_VOWELS;
        let future = (self.bank as f32 / FULL_BANK).min(1.0);
        future * (total.points - IMBALANCE * excess * excess)
    }

    /// The tiles best given up in a 50-50: the worst one, the worst two, and
    /// so on while the rules allow.
    pub fn discards(&self, position: &Position) -> Vec<Word> {
        let rack = &position.hand.rack;
        let one_more = |gone: &Word| {
            let choices = exchanged(rack, gone, &[]).letter_set().iter();
            let choices = choices.filter_map(|letter| gone.with(letter));
            choices.max_by(|a, b| self.worth(rack, a).total_cmp(&self.worth(rack, b)))
        };
        let growing = std::iter::successors(one_more(&Word::EMPTY), one_more);
        growing.take(position.swappable()).collect()
    }
}
