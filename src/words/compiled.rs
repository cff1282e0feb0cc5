//! The built-in dictionaries, read in place from the binary.
//!
//! Each language has two tries. A node is a few little-endian `u32`s, and the
//! root is node 0. The first field has a bit for each letter that leads on, and
//! the second numbers the first child; its siblings follow it in letter order.
//!
//! - *Spellings* has every listed word, with its flags in the low bits of the
//!   second field. Words share their endings as well as their beginnings.
//! - *Racks* has the short, unblocked words under their sorted letters. A third
//!   field points into *groups*, where each word is its flags, then its letters.
//!
//! *Lengths* has the unblocked words again, written as in *groups*, in one block
//! for each length. It starts with the blocks' offsets, and that of their end.

use super::layout::{BLOCKED, COMMON, FLAG_BITS, LAST, SENSITIVE, WORD};
use super::letter_counts::LetterCounts;
use super::{Language, Letter, LetterSet, Word};

pub struct Compiled {
    language: Language,
    spellings: &'static [[[u8; 4]; 2]],
    racks: &'static [[[u8; 4]; 3]],
    groups: &'static [u8],
    lengths: &'static [u8],
}

macro_rules! compiled {
    ($language:expr, $code:literal) => {
        Compiled {
            language: $language,
            spellings: nodes(include_bytes!(concat!(env!("OUT_DIR"), $code, ".spellings"))),
            racks: nodes(include_bytes!(concat!(env!("OUT_DIR"), $code, ".racks"))),
            groups: include_bytes!(concat!(env!("OUT_DIR"), $code, ".groups")),
            lengths: include_bytes!(concat!(env!("OUT_DIR"), $code, ".lengths")),
        }
    };
}

static EN: Compiled = compiled!(Language::En, "/en");
static RU: Compiled = compiled!(Language::Ru, "/ru");

const fn nodes<const N: usize>(bytes: &[u8]) -> &[[[u8; 4]; N]] {
    bytes.as_chunks().0.as_chunks().0
}

/// Which of the lists have a word.
#[derive(Clone, Copy, Default)]
pub struct Listing(u8);

impl Listing {
    pub fn is_word(self) -> bool {
        self.0 & WORD != 0
    }

    pub fn is_common(self) -> bool {
        self.0 & COMMON != 0
    }

    pub fn is_sensitive(self) -> bool {
        self.0 & SENSITIVE != 0
    }

    pub fn is_blocked(self) -> bool {
        self.0 & BLOCKED != 0
    }
}

/// A node of the trie of spellings.
#[derive(Clone, Copy)]
struct Prefix {
    letters: u32,
    children: u32,
    listing: Listing,
}

impl Compiled {
    pub fn of(language: Language) -> &'static Compiled {
        match language {
            Language::En => &EN,
            Language::Ru => &RU,
        }
    }

    pub fn look_up(&self, word: &Word) -> Listing {
        self.find(word).map(|node| node.listing).unwrap_or_default()
    }

    /// Visits, in order, the words that start with `prefix` and go on by
    /// letters that `next` allows.
    pub fn walk(
        &self,
        prefix: &Word,
        next: &mut impl FnMut(&Word) -> LetterSet,
        visit: &mut impl FnMut(Word, Listing),
    ) {
        if let Some(node) = self.find(prefix) {
            self.walk_from(node, *prefix, next, visit);
        }
    }

    /// Visits each unblocked word of up to ten letters that `available` can spell.
    pub fn anagrams(&self, mut available: LetterCounts, visit: &mut impl FnMut(Word, Listing)) {
        self.anagrams_from(0, 0, &mut available, visit);
    }

    /// The unblocked words of `length` letters in alphabetical order, rotated
    /// to begin at the one numbered `start`, modulo their number.
    pub fn of_length(&self, length: usize, start: usize) -> impl Iterator<Item = (Word, Listing)> {
        let offset =
            |length: usize| u32::from_le_bytes(self.lengths.as_chunks().0[length]) as usize;
        let block = match length {
            ..=Word::MAX_LETTERS => &self.lengths[offset(length)..offset(length + 1)],
            _ => &[],
        };
        let size = length.saturating_add(1);
        let first = start.checked_rem(block.len() / size).unwrap_or(0);
        let (before, after) = block.split_at(first * size);
        after.chunks(size).chain(before.chunks(size)).map(|entry| self.decode(entry))
    }

    /// Reads a word's flags, followed by its letters.
    fn decode(&self, entry: &[u8]) -> (Word, Listing) {
        let letters = entry[1..].iter().map(|&place| self.language.letter(place));
        (letters.collect(), Listing(entry[0]))
    }

    fn prefix(&self, number: usize) -> Prefix {
        let [letters, rest] = self.spellings[number].map(u32::from_le_bytes);
        Prefix {
            letters,
            children: rest >> FLAG_BITS,
            listing: Listing((rest % (1 << FLAG_BITS)) as u8),
        }
    }

    fn find(&self, word: &Word) -> Option<Prefix> {
        word.iter().try_fold(self.prefix(0), |node, &letter| {
            self.among(node.letters)
                .contains(letter)
                .then(|| self.prefix(child(node.letters, node.children, letter)))
        })
    }

    fn among(&self, letters: u32) -> LetterSet {
        LetterSet::from_places(self.language, letters)
    }

    fn walk_from(
        &self,
        node: Prefix,
        word: Word,
        next: &mut impl FnMut(&Word) -> LetterSet,
        visit: &mut impl FnMut(Word, Listing),
    ) {
        if node.listing.is_word() {
            visit(word, node.listing);
        }
        if node.letters == 0 {
            return;
        }
        for letter in self.among(node.letters).within(next(&word)).iter() {
            if let Some(longer) = word.with(letter) {
                let node = self.prefix(child(node.letters, node.children, letter));
                self.walk_from(node, longer, next, visit);
            }
        }
    }

    fn anagrams_from(
        &self,
        node: usize,
        length: usize,
        available: &mut LetterCounts,
        visit: &mut impl FnMut(Word, Listing),
    ) {
        let [letters, children, group] = self.racks[node].map(u32::from_le_bytes);
        if group != 0 {
            for entry in self.groups[group as usize..].chunks(1 + length) {
                let (word, listing) = self.decode(entry);
                visit(word, listing);
                if entry[0] & LAST != 0 {
                    break;
                }
            }
        }
        for letter in self.among(letters).within(available.letters()).iter() {
            available.take(letter);
            self.anagrams_from(child(letters, children, letter), length + 1, available, visit);
            available.put(letter);
        }
    }
}

/// The number of the node that `letter`, one of `letters`, leads to.
fn child(letters: u32, first: u32, letter: Letter) -> usize {
    let before = letters & ((1 << letter.index()) - 1);
    (first + before.count_ones()) as usize
}
