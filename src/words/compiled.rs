//! The built-in dictionaries, read in place from the binary.
//!
//! Each language has two tables:
//!
//! - *Spellings* is a trie of every listed word, in which words share their
//!   endings as well as their beginnings. A node is two little-endian `u32`s, and
//!   the root is node 0. The first has a bit for each letter that leads on. The
//!   second has the number of the first child, whose siblings follow it in letter
//!   order, and in its low bits the flags of the word that ends here.
//! - *Lengths* has the unblocked words in one block for each length. A word is
//!   its flags, then its letters. The table starts with the offset of each block,
//!   and that of the end.

use super::layout::{BLOCKED, COMMON, FLAG_BITS, SENSITIVE, WORD};
use super::letter_counts::LetterCounts;
use super::{Language, Letter, LetterSet, Word};

pub struct Compiled {
    language: Language,
    spellings: &'static [[[u8; 4]; 2]],
    lengths: &'static [u8],
}

macro_rules! compiled {
    ($language:expr, $code:literal) => {
        Compiled {
            language: $language,
            spellings: nodes(include_bytes!(concat!(env!("OUT_DIR"), $code, ".spellings"))),
            lengths: include_bytes!(concat!(env!("OUT_DIR"), $code, ".lengths")),
        }
    };
}

static EN: Compiled = compiled!(Language::En, "/en");
static RU: Compiled = compiled!(Language::Ru, "/ru");

const fn nodes(bytes: &[u8]) -> &[[[u8; 4]; 2]] {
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

    /// Visits, in order, the words that `available` can spell with the help of
    /// `blanks` tiles that stand for any letter.
    pub fn anagrams(
        &self,
        mut available: LetterCounts,
        blanks: usize,
        visit: &mut impl FnMut(Word, Listing),
    ) {
        self.anagrams_from(self.prefix(0), Word::EMPTY, &mut available, blanks, visit);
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
            self.among(node.letters).contains(letter).then(|| self.child(node, letter))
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
                let node = self.child(node, letter);
                self.walk_from(node, longer, next, visit);
            }
        }
    }

    fn anagrams_from(
        &self,
        node: Prefix,
        word: Word,
        available: &mut LetterCounts,
        blanks: usize,
        visit: &mut impl FnMut(Word, Listing),
    ) {
        if node.listing.is_word() {
            visit(word, node.listing);
        }
        let held = available.letters();
        let usable = if blanks > 0 { self.language.letters() } else { held };
        for letter in self.among(node.letters).within(usable).iter() {
            let Some(longer) = word.with(letter) else {
                return;
            };
            let child = self.child(node, letter);
            if held.contains(letter) {
                available.take(letter);
                self.anagrams_from(child, longer, available, blanks, visit);
                available.put(letter);
            } else {
                self.anagrams_from(child, longer, available, blanks - 1, visit);
            }
        }
    }

    /// The node that `letter`, one of those that lead on from `node`, leads to.
    fn child(&self, node: Prefix, letter: Letter) -> Prefix {
        let before = node.letters & ((1 << letter.index()) - 1);
        self.prefix((node.children + before.count_ones()) as usize)
    }
}
