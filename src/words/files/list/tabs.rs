//! Lists that are tables in all but their tabs, rewritten with tabs. Each entry keeps its line.

use std::borrow::Cow;

use super::line::{self, Line, Side};
use crate::words::files::{DECIDING_ROWS, notes, text, titles};

/// Columns that were lined up with spaces, as columns with tabs between them.
pub fn for_gaps(text: &str) -> Cow<'_, str> {
    let gaps = |line: &str| {
        let parts = line.trim().split("  ").map(str::trim).filter(|part| !part.is_empty());
        let words = parts.filter(|part| !notes::is_marker(part));
        words.count().saturating_sub(1)
    };
    let lines = text::lines(text).filter(|line| !line.trim().is_empty()).take(DECIDING_ROWS);
    let gapped = lines.clone().filter(|line| {
        line.contains("  ")
            && gaps(line) > 0
            && line::at_sign(&text::tidy(line), Side::Left).is_none()
            && !line.contains(",  ")
    });
    let (count, total) =
        gapped.fold((0, 0), |(count, total), line| (count + 1, total + gaps(line)));
    if total < 2 || 2 * count <= lines.count() {
        return Cow::Borrowed(text);
    }
    let mut tabbed = String::with_capacity(text.len());
    for part in text.split("  ").filter(|part| !part.is_empty()) {
        if !tabbed.is_empty() && !tabbed.ends_with(['\r', '\n']) {
            tabbed.push('\t');
        }
        tabbed += part;
    }
    Cow::Owned(tabbed)
}

/// Lines that take turns, as a question and then its answer do, as one line for each two.
pub fn for_alternate_lines(text: &str) -> Cow<'_, str> {
    let is_clue = |line: &Line| {
        let side = unlabelled(line);
        text::asks(side) || side.split([',', ';']).any(|piece| text::is_sentence(piece.trim()))
    };
    let is_side = |line: &Line| {
        !line.text.contains('\t') && line::at_sign(unlabelled(line), Side::Left).is_none()
    };
    let mut lines = Line::all(text).skip_while(|line| titles::names_a_lesson(&line.text));
    let (mut tabbed, mut number, mut pairs, mut is_clue_first) = (String::new(), 1, 0, None);
    while let Some(first) = lines.next() {
        let is_pair = |second: &Line| {
            is_side(&first)
                && is_side(second)
                && is_clue(&first) != is_clue(second)
                && *is_clue_first.get_or_insert(is_clue(&first)) == is_clue(&first)
                && !titles::names_a_lesson(&first.text)
        };
        let Some(second) = lines.next().filter(is_pair) else {
            return Cow::Borrowed(text);
        };
        tabbed.extend(std::iter::repeat_n('\n', first.number - number));
        tabbed.extend([unlabelled(&first), "\t", unlabelled(&second)]);
        number = first.number;
        pairs += 1;
    }
    if pairs >= 2 { Cow::Owned(tabbed) } else { Cow::Borrowed(text) }
}

fn unlabelled<'a>(line: &'a Line) -> &'a str {
    let labels = ["Q:", "A:", "Question:", "Answer:", "Вопрос:", "Ответ:"];
    let body = line.body();
    labels.iter().find_map(|label| body.strip_prefix(label)).map_or(body, str::trim_start)
}
