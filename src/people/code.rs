//! Resume codes.

use std::fmt;

use rand::{CryptoRng, RngExt};
use serde::{Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::records::CodeHash;

/// Sixteen random digits, which is 53 bits. Digits are on every keyboard
/// layout, and no name starts with one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code(u64);

const DIGITS: usize = 16;

impl Code {
    pub fn random(secrets: &mut impl CryptoRng) -> Code {
        Code(secrets.random_range(0..10u64.pow(DIGITS as u32)))
    }

    pub fn parse(text: &str) -> Option<Code> {
        read_digits(text, DIGITS).map(Code)
    }

    pub fn hash(self) -> CodeHash {
        Sha256::digest(self.0.to_be_bytes()).into()
    }
}

/// Reads exactly `count` digits, however spaces and dashes group them.
pub fn read_digits(text: &str, count: usize) -> Option<u64> {
    let digits: String = text.chars().filter(|c| !c.is_whitespace() && *c != '-').collect();
    let well_formed = digits.len() == count && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| well_formed)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = [12, 8, 4, 0].map(|power| self.0 / 10u64.pow(power) % 10_000);
        write!(f, "{a:04}-{b:04}-{c:04}-{d:04}")
    }
}

/// Hides the digits, so that no log can show them by accident.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_however_it_is_grouped() {
        let code = Code(12_3456_7890_0042);
        assert_eq!(code.to_string(), "0012-3456-7890-0042");
        for typed in ["0012-3456-7890-0042", "0012345678900042", " 0012 3456 7890 0042 "] {
            assert_eq!(Code::parse(typed), Some(code));
        }
        assert_eq!(Code::parse("012-3456-7890-0042"), None);
        assert_eq!(Code::parse("+012-3456-7890-0042"), None);
    }
}
