//! Reads a message that was laid out by hand for a wide window, so that it can
//! be wrapped afresh in a narrow one or read aloud.

use super::measure::width;

/// A line this long that stops in mid-sentence was broken only for want of room.
const FULL_LINE: usize = 64;
/// A line that is indented this much more than the one before goes on with it.
const CONTINUATION_INDENT: usize = 4;

/// Text that starts on a line of its own. An empty one parts paragraphs.
#[derive(Debug, PartialEq)]
pub struct Block {
    pub text: String,
    /// It is an entry of a list, and not prose.
    pub is_entry: bool,
}

pub fn blocks(message: &str) -> Vec<Block> {
    // In a single line, two spaces are more likely someone's typing than a column.
    let gap = if message.contains('\n') { "  " } else { "   " };
    let mut blocks: Vec<Block> = Vec::new();
    let mut previous = "";
    for line in message.lines() {
        let cells = cells(line.trim(), gap);
        match (blocks.last_mut(), cells.as_slice()) {
            (Some(block), [text]) if continues(previous, line) => block.text.extend([" ", text]),
            (_, [text]) => {
                blocks.push(Block { text: (*text).to_owned(), is_entry: indent(line) > 0 })
            }
            (_, cells) => blocks.extend(entries(cells)),
        }
        previous = line;
    }
    blocks
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn ends_sentence(text: &str) -> bool {
    text.ends_with(['.', '!', '?', ':'])
}

fn continues(previous: &str, line: &str) -> bool {
    if previous.is_empty() || line.is_empty() {
        return false;
    }
    let is_prose = indent(previous) == 0 && indent(line) == 0 && !ends_sentence(previous);
    let was_broken = line.starts_with(char::is_lowercase) || width(previous) >= FULL_LINE;
    (is_prose && was_broken) || indent(line) >= indent(previous) + CONTINUATION_INDENT
}

/// The columns of a line. Spaces after the end of a sentence make none.
fn cells<'a>(line: &'a str, gap: &str) -> Vec<&'a str> {
    let mut cells = Vec::new();
    let mut start = 0;
    for (at, _) in line.match_indices(gap) {
        let cell = line[start..at].trim();
        if !cell.is_empty() && (is_term(cell) || !ends_sentence(cell)) {
            cells.push(cell);
            start = at;
        }
    }
    cells.push(line[start..].trim());
    cells
}

/// Whether a cell is something to type or a sign, as opposed to what is said of one.
fn is_term(cell: &str) -> bool {
    let first_word = cell.split(' ').next().unwrap_or_default();
    first_word.contains('=') || first_word.starts_with(['/', '?', '!', '*'])
}

/// Joins each term of a line to what is said of it.
fn entries(cells: &[&str]) -> Vec<Block> {
    let mut entries: Vec<Block> = Vec::new();
    for cell in cells {
        match entries.last_mut() {
            Some(entry) if !(is_term(cell) && is_term(&entry.text)) => {
                entry.text.extend([if cell.starts_with('(') { " " } else { " - " }, cell]);
            }
            _ => entries.push(Block { text: (*cell).to_owned(), is_entry: true }),
        }
    }
    entries
}
