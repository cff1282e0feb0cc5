//! From a file's bytes to text, when nothing says how they were saved.

use encoding_rs::{
    Encoding, IBM866, KOI8_R, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

use super::FileError;

/// The size of the largest file that is read.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// How much of a file decides its encoding.
const SAMPLE_BYTES: usize = 64 << 10;

/// Reads UTF-8, UTF-16, CP1251 or CP1252, and CP866 or KOI8-R if there is enough text to tell.
/// A damaged character becomes U+FFFD, and so costs only its own entry.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1", b"%PDF-", b"{\\rtf"];
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    if DOCUMENTS.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(FileError::Document);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Some programs pad a file, or end it with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1a']);
    if is_binary(text) {
        return Err(FileError::Binary);
    }
    Ok(text.to_owned())
}

/// Random bytes are one tenth controls. A stray one in a short list is no reason to refuse it.
fn is_binary(text: &str) -> bool {
    let is_odd = |byte: &u8| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f);
    text.bytes().filter(is_odd).count() > 2 + text.len() / 50
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = utf16(sample(bytes)) {
        return encoding;
    }
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let ascii = Encoding::ascii_valid_up_to(bytes);
    let bytes = sample(&bytes[ascii.saturating_sub(1)..]);
    let to_beat = 8 + 3 * russian_syllables(WINDOWS_1251, bytes);
    [IBM866, KOI8_R]
        .into_iter()
        .find(|encoding| russian_syllables(encoding, bytes) > to_beat)
        .unwrap_or_else(|| windows_code_page(bytes))
}

fn sample(bytes: &[u8]) -> &[u8] {
    bytes.get(..SAMPLE_BYTES).unwrap_or(bytes)
}

/// In UTF-16 one byte of each Latin letter is 0, and of each Cyrillic letter 4.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes.as_chunks::<2>();
    let units = units.iter().filter(|&&unit| unit != [0, 0]);
    let mostly_high = |side: usize| {
        let high = units.clone().filter(|unit| matches!(unit[side], 0 | 4));
        2 * high.count() > units.clone().count()
    };
    match (mostly_high(0), mostly_high(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// Text in a one-byte set forms a UTF-8 character only now and then, by chance.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    whole >= 2 * broken
}

/// How often one of the commonest vowels stands next to one of the commonest consonants.
fn russian_syllables(encoding: &'static Encoding, bytes: &[u8]) -> usize {
    let text = encoding.decode_without_bom_handling(bytes).0.to_lowercase();
    let is_syllable = |vowel, consonant| "аеио".contains(vowel) && "вкнрст".contains(consonant);
    let pairs = text.chars().zip(text.chars().skip(1));
    pairs.filter(|&(a, b)| is_syllable(a, b) || is_syllable(b, a)).count()
}

/// Both sets keep their letters from byte 192 up. Russian ones stand next to each other, and
/// accented ones next to ASCII letters.
fn windows_code_page(bytes: &[u8]) -> &'static Encoding {
    let (mut russian, mut western) = (0, 0);
    for pair in bytes.windows(2) {
        match pair {
            // 168 and 184 are Ё and ё.
            [168 | 184 | 192..=255, 168 | 184 | 192..=255] => russian += 1,
            [192..=255, other] | [other, 192..=255] if other.is_ascii_alphabetic() => western += 1,
            _ => {}
        }
    }
    if russian > western { WINDOWS_1251 } else { WINDOWS_1252 }
}
