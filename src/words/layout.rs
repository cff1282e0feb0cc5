//! What the build script, which writes the tries, and their reader agree on.

/// The source dictionary has the word.
pub const WORD: u8 = 1;
pub const COMMON: u8 = 2;
/// The word is on the built-in blocklist.
pub const BLOCKED: u8 = 4;
/// The word ends its group of anagrams.
pub const LAST: u8 = 8;
pub const FLAG_BITS: u32 = 4;

/// The longest word that the trie of sorted letters holds.
pub const RACK_LETTERS: usize = 10;
