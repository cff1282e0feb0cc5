//! Compiles the lists in `dictionaries/` into the tries that
//! `src/words/compiled.rs` reads in place. That file describes their layout.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

#[path = "src/words/layout.rs"]
mod layout;

use layout::{BLOCKED, COMMON, FLAG_BITS, LAST, MAX_LETTERS, RACK_LETTERS, SENSITIVE, WORD};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A word, as its letters' places in the alphabet.
type Spelling = Vec<u8>;

fn main() -> Result<()> {
    let out = env::var("OUT_DIR")?;
    for (language, alphabet) in [("en", 'a'..='z'), ("ru", 'а'..='я')] {
        let alphabet: Vec<char> = alphabet.collect();
        let mut words = BTreeMap::<Spelling, u8>::new();
        for (list, flags) in [
            ("full", WORD),
            ("common", COMMON),
            ("sensitive", SENSITIVE),
            ("blocked", BLOCKED),
            ("withheld", WORD | BLOCKED),
        ] {
            for word in read_list(&format!("dictionaries/{language}/{list}.txt"), &alphabet)? {
                *words.entry(word).or_default() |= flags;
            }
        }
        let (racks, groups) = rack_trie(&words);
        let file = Path::new(&out).join(language);
        fs::write(file.with_extension("lengths"), by_length(&words))?;
        fs::write(file.with_extension("spellings"), spelling_trie(words))?;
        fs::write(file.with_extension("racks"), racks)?;
        fs::write(file.with_extension("groups"), groups)?;
    }
    Ok(())
}

fn read_list(path: &str, alphabet: &[char]) -> Result<Vec<Spelling>> {
    println!("cargo::rerun-if-changed={path}");
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let spell = |(number, line): (usize, &str)| {
        line.chars()
            .map(|c| alphabet.binary_search(&c).ok().map(|place| place as u8))
            .collect::<Option<Spelling>>()
            .filter(|word| (1..=MAX_LETTERS).contains(&word.len()))
            .ok_or_else(|| {
                format!("{path}:{number}: expected 1 to 32 lower-case letters, found {line:?}")
                    .into()
            })
    };
    (1..).zip(text.lines()).map(spell).collect()
}

fn spelling_trie(words: BTreeMap<Spelling, u8>) -> Vec<u8> {
    let keys = words.into_iter().map(|(word, flags)| (word, flags.into()));
    compile(&keys.collect::<Vec<_>>(), |letters, children, flags| {
        [letters, children << FLAG_BITS | flags]
    })
}

/// The words in one block for each length, after the offsets of the blocks.
fn by_length(words: &BTreeMap<Spelling, u8>) -> Vec<u8> {
    let mut blocks = vec![Vec::new(); MAX_LETTERS + 1];
    for (word, &flags) in words {
        if flags & (WORD | BLOCKED) == WORD {
            blocks[word.len()].push(flags);
            blocks[word.len()].extend(word);
        }
    }
    let mut offset = (blocks.len() + 1) * size_of::<u32>();
    let mut bytes = (offset as u32).to_le_bytes().to_vec();
    for block in &blocks {
        offset += block.len();
        bytes.extend((offset as u32).to_le_bytes());
    }
    bytes.extend(blocks.concat());
    bytes
}

/// The trie of sorted letters, and the groups of anagrams that it points to.
fn rack_trie(words: &BTreeMap<Spelling, u8>) -> (Vec<u8>, Vec<u8>) {
    let mut anagrams = BTreeMap::<Spelling, Vec<(&Spelling, u8)>>::new();
    for (word, &flags) in words {
        if flags & (WORD | BLOCKED) == WORD && word.len() <= RACK_LETTERS {
            let mut key = word.clone();
            key.sort_unstable();
            anagrams.entry(key).or_default().push((word, flags));
        }
    }
    // No group starts at 0, which stands for none.
    let mut groups = vec![0];
    let mut keys = Vec::new();
    for (key, group) in anagrams {
        keys.push((key, groups.len() as u32));
        for (number, (word, flags)) in (1..).zip(&group) {
            groups.push(flags | if number == group.len() { LAST } else { 0 });
            groups.extend(*word);
        }
    }
    let nodes = compile(&keys, |letters, children, group| [letters, children, group]);
    (nodes, groups)
}

/// Lays out a trie of sorted keys. `pack` makes a node from the letters that
/// lead on from it, the number of its first child, and its key's value or 0.
fn compile<const N: usize>(
    keys: &[(Spelling, u32)],
    pack: fn(u32, u32, u32) -> [u32; N],
) -> Vec<u8> {
    let mut trie = Trie { nodes: vec![[0; N]], placed: HashMap::new(), pack };
    trie.nodes[0] = trie.node(keys, 0);
    let fields = trie.nodes.into_iter().flatten();
    fields.flat_map(u32::to_le_bytes).collect()
}

struct Trie<const N: usize> {
    nodes: Vec<[u32; N]>,
    /// Where each run of siblings stands, so that equal endings are stored once.
    placed: HashMap<Vec<[u32; N]>, u32>,
    pack: fn(u32, u32, u32) -> [u32; N],
}

impl<const N: usize> Trie<N> {
    /// The node of `keys`, which agree in their first `depth` letters.
    fn node(&mut self, keys: &[(Spelling, u32)], depth: usize) -> [u32; N] {
        let (value, longer) = match keys {
            [(key, value), longer @ ..] if key.len() == depth => (*value, longer),
            _ => (0, keys),
        };
        let mut letters = 0;
        let mut children = Vec::new();
        for branch in longer.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
            letters |= 1 << branch[0].0[depth];
            children.push(self.node(branch, depth + 1));
        }
        let first = *self.placed.entry(children).or_insert_with_key(|children| {
            self.nodes.extend(children);
            (self.nodes.len() - children.len()) as u32
        });
        (self.pack)(letters, first, value)
    }
}
