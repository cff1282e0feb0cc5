//! The search once the bank is empty, when nothing is left to chance. It is
//! alpha-beta on the spread of points, one turn deeper at a time, with every
//! rival taken to play against this seat. It leaves bonuses out.

use std::cmp::Reverse;

use super::position::Position;
use crate::rules::erudite::points;
use crate::words::{Letter, Lexicon, Word};

/// Bounds the search: a position costs 1, and 1 more for each 8 words of the rack on turn.
const BUDGET: usize = 200_000;

/// The spread that this seat can gain, and the word to play or `None` to skip.
pub(super) fn solve(position: &Position) -> (i64, Option<Word>) {
    let rivals = position.rivals.iter().map(|(_, hand)| hand.rack);
    let racks = std::iter::once(position.hand.rack).chain(rivals);
    let (spellings, racks) = racks.map(|rack| spellings(&rack, &position.lexicon)).unzip();
    let spellings: Vec<_> = spellings;
    let mut search = Search { spellings: &spellings, racks, work: 0, cut_short: false };
    let skipped = |seat: &&(usize, _)| position.view.skipped.contains(seat.0);
    let root = Turn {
        player: 0,
        chain: position.chain,
        skips: position.rivals.iter().filter(skipped).count(),
        depth: 1,
    };
    let mut best = search.best(root, i64::MIN / 2, i64::MAX / 2);
    for depth in 2.. {
        search.cut_short = false;
        let deeper = search.best(Turn { depth, ..root }, i64::MIN / 2, i64::MAX / 2);
        if search.work > BUDGET {
            break;
        }
        best = deeper;
        if !search.cut_short {
            break;
        }
    }
    best
}

/// Tiles of one rack: five bits count each of its ten or fewer letters.
#[derive(Clone, Copy)]
struct Tiles(u64);

impl Tiles {
    /// The top bit of each count. A subtraction clears it if that count would go below zero.
    const GUARDS: u64 = 0x0842_1084_2108_4210;

    fn of(letters: &[Letter], rack: &Word) -> Tiles {
        let place = |letter| rack.iter().position(|tile| tile == letter);
        Tiles(letters.iter().filter_map(place).map(|place| 1 << (5 * place)).sum())
    }

    fn without(self, used: Tiles) -> Option<Tiles> {
        let rest = (self.0 | Tiles::GUARDS) - used.0;
        (rest & Tiles::GUARDS == Tiles::GUARDS).then_some(Tiles(rest & !Tiles::GUARDS))
    }
}

/// A rack's words, longest first, and its tiles. Of words with the same tiles and the same first
/// and last letters, only one is kept.
fn spellings(rack: &Word, lexicon: &Lexicon) -> (Vec<(Word, Tiles)>, Tiles) {
    let mut words = Vec::new();
    lexicon.anagrams(rack, |word, _| words.push((word, Tiles::of(&word, rack))));
    let effect = |(word, tiles): &(Word, Tiles)| {
        (Reverse(word.len()), tiles.0, word.first().copied(), word.last().copied())
    };
    words.sort_by_key(effect);
    words.dedup_by_key(|word| effect(word));
    (words, Tiles::of(rack, rack))
}

#[derive(Clone, Copy)]
struct Turn {
    /// 0 is this seat, and the rivals follow in order.
    player: usize,
    chain: Option<Letter>,
    skips: usize,
    depth: usize,
}

struct Search<'a> {
    spellings: &'a [Vec<(Word, Tiles)>],
    racks: Vec<Tiles>,
    work: usize,
    /// Whether some line reached the depth limit before the game's end.
    cut_short: bool,
}

impl Search<'_> {
    /// The spread for the side on turn, exact if it is within `low..high`.
    fn best(&mut self, turn: Turn, mut low: i64, high: i64) -> (i64, Option<Word>) {
        let players = self.racks.len();
        if turn.skips >= players {
            return (0, None);
        }
        if turn.depth == 0 || self.work > BUDGET {
            self.cut_short = true;
            return (0, None);
        }
        let rack = self.racks[turn.player];
        let words = &self.spellings[turn.player];
        self.work += 1 + words.len() / 8;
        let plays =
            words.iter().filter_map(|(word, used)| Some((Some(word), rack.without(*used)?)));
        let mut best = (i64::MIN, None);
        for (word, rest) in plays.chain([(None, rack)]) {
            let gain = word.map_or(0, |word| points(word, turn.chain));
            let next = Turn {
                player: (turn.player + 1) % players,
                chain: word.and_then(|word| word.last().copied()),
                skips: if word.is_some() { 0 } else { turn.skips + 1 },
                depth: turn.depth - 1,
            };
            self.racks[turn.player] = rest;
            let spread = if (next.player == 0) == (turn.player == 0) {
                gain + self.best(next, low - gain, high - gain).0
            } else {
                gain - self.best(next, gain - high, gain - low).0
            };
            if spread > best.0 {
                best = (spread, word.copied());
            }
            low = low.max(spread);
            if low >= high {
                break;
            }
        }
        self.racks[turn.player] = rack;
        best
    }
}
