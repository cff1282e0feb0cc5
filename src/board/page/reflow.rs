//! Reads a message that was laid out by hand for a wide window, so that it can
//! be wrapped afresh in a narrow one or read aloud.

use super::measure::width;

/// A line this long that stops in mid-sentence was broken only for want of room.
const FULL_LINE: usize = 64;
/// What stands between a term and what is said of it.
const DASH: &str = " - ";
/// A line that is indented this much more than an entry goes on with it.
const CONTINUATION_INDENT: usize = 3;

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
    // The indent of the line that began the last block.
    let mut block_indent = 0;
    for line in message.lines() {
        let cells = cells(line.trim(), gap);
        let is_deeper = indent(line) >= block_indent + CONTINUATION_INDENT;
        match (blocks.last_mut(), cells.as_slice()) {
            (Some(block), cells) if block.is_entry && is_deeper => {
                cells.iter().for_each(|cell| append(&mut block.text, cell));
            }
            (Some(block), [text]) if !block.is_entry && continues_prose(previous, line) => {
                block.text.extend([" ", text]);
            }
            (_, [text]) => {
                block_indent = indent(line);
                blocks.push(Block { text: (*text).to_owned(), is_entry: block_indent > 0 });
            }
            (_, cells) => {
                block_indent = indent(line);
                blocks.extend(entries(cells));
            }
        }
        previous = line;
    }
    blocks
}

/// Goes on with an entry. A comma takes the place of the column or line break before a term.
fn append(entry: &mut String, cell: &str) {
    let lacks_comma = is_term(cell) && !entry.ends_with([',', ';', ':', '.']);
    entry.extend([if lacks_comma { ", " } else { " " }, cell]);
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn ends_sentence(text: &str) -> bool {
    text.ends_with(['.', '!', '?', ':'])
}

fn continues_prose(previous: &str, line: &str) -> bool {
    let is_prose = !previous.is_empty() && !line.is_empty() && indent(line) == 0;
    // A line that ends with a code or a number is taken to be complete.
    let is_full = width(previous) >= FULL_LINE && !previous.ends_with(char::is_numeric);
    is_prose && !ends_sentence(previous) && (is_full || line.starts_with(char::is_lowercase))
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
                if cell.starts_with('(') || entry.text.contains(DASH) {
                    append(&mut entry.text, cell);
                } else {
                    entry.text.extend([DASH, cell]);
                }
            }
            _ => entries.push(Block { text: (*cell).to_owned(), is_entry: true }),
        }
    }
    entries
}
