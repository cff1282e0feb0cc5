//! A quick estimate of a word's value: its points and the tiles that it keeps, less the
//! next player's best reply to its last letter.

use super::position::Position;
use super::rack_value::RackValue;
use crate::rules::erudite::points;
use crate::words::{ByLetter, Letter, LetterSet, Word};

/// The weight of the tiles that the next player keeps, where one's own weigh 1.
const RIVAL_TILES: f32 = 0.7;

pub(super) struct Judge<'a> {
    rack_value: &'a RackValue,
    chain: Option<Letter>,
    undoubled: Reply,
    /// The replies that would score double, by their first letter.
    doubled: ByLetter<Reply>,
}

/// The next player's highest-scoring words.
#[derive(Clone, Copy, Default)]
pub(super) struct Reply {
    points: i64,
    /// The worth of the tiles that the best of these words keeps.
    kept: f32,
    pub endings: LetterSet,
}

impl Reply {
    fn consider(&mut self, word: &Word, points: i64, kept: impl FnOnce() -> f32) {
        if points > self.points {
            *self = Reply { points, kept: f32::MIN, endings: LetterSet::default() };
        }
        if let Some(&last) = word.last().filter(|_| points == self.points) {
            self.kept = self.kept.max(kept());
            self.endings.insert(last);
        }
    }

    pub fn value(&self) -> f32 {
        self.points as f32 + RIVAL_TILES * self.kept
    }
}

impl<'a> Judge<'a> {
    pub fn new(position: &Position, rack_value: &'a RackValue) -> Self {
        let rack = position.rivals.first().map_or(Word::EMPTY, |(_, hand)| hand.rack);
        let mut undoubled = Reply { kept: rack_value.worth(&rack, &[]), ..Reply::default() };
        let mut doubled = ByLetter::<Reply>::default();
        position.lexicon.anagrams(&rack, |word, _| {
            let kept = || rack_value.worth(&rack, &word);
            undoubled.consider(&word, points(&word, None), kept);
            if let Some(&first) = word.first() {
                doubled[first].consider(&word, points(&word, Some(first)), kept);
            }
        });
        Judge { rack_value, chain: position.chain, undoubled, doubled }
    }

    /// The reply to `word`, which is empty for a skip.
    pub fn reply_to(&self, word: &Word) -> &Reply {
        let doubled = word.last().map(|&last| &self.doubled[last]);
        doubled.filter(|reply| reply.points > self.undoubled.points).unwrap_or(&self.undoubled)
    }

    pub fn value(&self, rack: &Word, word: &Word) -> f32 {
        points(word, self.chain) as f32 + self.rack_value.worth(rack, word)
            - self.reply_to(word).value()
    }
}
