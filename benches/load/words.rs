//! Finds a word for a rack, in a trie of the dictionary's short words with
//! their letters sorted.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;

/// The search stops at a word this long, as a player would.
const GOOD_ENOUGH: usize = 4;
const LONGEST: usize = 5;
/// Rare letters come first, so they are played first and do not clog the rack.
const ALPHABET: &[u8; 26] = b"QJXZVWKFYBHGMPCUDLTNORIASE";

pub const DICTIONARY: &str = include_str!("../../dictionaries/en/full.txt");

/// Names a file of the words to play, for comparing builds whose dictionaries differ.
const WORDS: &str = "WORDHALL_WORDS";

static TRIE: LazyLock<Node> = LazyLock::new(|| {
    let given = std::env::var_os(WORDS).map(|path| match std::fs::read_to_string(path) {
        Ok(words) => &*words.leak(),
        Err(error) => {
            eprintln!("error: {WORDS} cannot be read, so the whole dictionary is played: {error}");
            DICTIONARY
        }
    });
    let mut root = Node::default();
    for word in given.unwrap_or(DICTIONARY).lines().filter(|word| word.len() <= LONGEST) {
        root.insert(word);
    }
    root
});

/// Common words, all of six letters.
pub static SIX_LETTERS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let words = include_str!("../../dictionaries/en/common.txt").lines();
    words.filter(|word| word.len() == 6).collect()
});

/// A word list of this size, with no word twice. Every word can be played on the keyboard.
pub fn made_up_list(bytes: usize, letters: usize) -> Vec<String> {
    // Each of these keys touches the other two.
    const KEYS: [char; 3] = ['d', 'f', 'r'];
    let word = |number: usize| {
        let keys = (0..letters).scan(0, |key, place| {
            *key = (*key + 1 + (number >> place & 1)) % KEYS.len();
            Some(KEYS[*key])
        });
        keys.collect()
    };
    (0..bytes / (letters + 1)).map(word).collect()
}

/// A capital letter's place in [`ALPHABET`].
fn rank(letter: u8) -> usize {
    const RANKS: [u8; 256] = {
        let (mut ranks, mut rank) = ([0; 256], 0);
        while rank < ALPHABET.len() {
            ranks[ALPHABET[rank] as usize] = rank as u8;
            rank += 1;
        }
        ranks
    };
    RANKS[usize::from(letter)].into()
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Rack {
    counts: [u8; 26],
    /// A bit for each letter whose count is not zero.
    letters: u32,
}

impl Rack {
    pub fn of(capitals: impl IntoIterator<Item = u8>) -> Rack {
        let mut rack = Rack::default();
        for letter in capitals.into_iter().map(rank) {
            rack.counts[letter] += 1;
            rack.letters |= 1 << letter;
        }
        rack
    }

    pub fn random() -> Rack {
        let mut rng = rand::rng();
        Rack::of((0..10).filter_map(|_| ALPHABET.choose(&mut rng).copied()))
    }

    /// A word that it spells, or the empty line that skips a turn.
    pub fn word(self) -> &'static str {
        TRIE.search(self)
    }

    fn without(mut self, letter: usize) -> Rack {
        self.counts[letter] -= 1;
        if self.counts[letter] == 0 {
            self.letters &= !(1 << letter);
        }
        self
    }
}

#[derive(Default)]
struct Node {
    word: &'static str,
    /// A bit for each child, in order.
    letters: u32,
    children: Vec<Node>,
}

impl Node {
    fn place(&self, letter: usize) -> usize {
        (self.letters & ((1 << letter) - 1)).count_ones() as usize
    }

    fn insert(&mut self, word: &'static str) {
        let mut letters: Vec<_> = word.to_uppercase().bytes().map(rank).collect();
        letters.sort_unstable();
        let mut node = self;
        for letter in letters {
            let place = node.place(letter);
            if node.letters & (1 << letter) == 0 {
                node.letters |= 1 << letter;
                node.children.insert(place, Node::default());
            }
            node = &mut node.children[place];
        }
        node.word = word;
    }

    fn search(&self, rack: Rack) -> &'static str {
        let (mut best, mut untried) = (self.word, self.letters & rack.letters);
        while untried != 0 && best.len() < GOOD_ENOUGH {
            let letter = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let found = self.children[self.place(letter)].search(rack.without(letter));
            if found.len() > best.len() {
                best = found;
            }
        }
        best
    }
}
