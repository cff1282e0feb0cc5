//! Class codes.

use std::fmt;

use rand::{CryptoRng, RngExt};
use serde::{Serialize, Serializer};

use super::code::read_digits;

/// The six digits that a teacher writes on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClassCode(pub u32);

impl ClassCode {
    const DIGITS: usize = 6;

    pub fn random(secrets: &mut impl CryptoRng) -> ClassCode {
        ClassCode(secrets.random_range(100_000..1_000_000))
    }

    pub fn parse(text: &str) -> Option<ClassCode> {
        read_digits(text, ClassCode::DIGITS).map(|digits| ClassCode(digits as u32))
    }
}

impl fmt::Display for ClassCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for ClassCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
