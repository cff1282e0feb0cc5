//! Tables: where the header and the entries are, and the entry of each row.

use super::choices::{Choices, Naming};
use super::columns::Evidence;
use super::gather::{Draft, Gatherer};
use super::header::{self, Header, Label};
use super::profile::Profile;
use super::rows::{Row, Rows};
use super::{Cause, Column, FileError, Layout, Role, Roles, Shape, notes, text, titles};

/// Which side is the answer where both are short and no header tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PairOrder {
    AnswerFirst,
    AnswerSecond,
}

/// Whether most rows have one cell, and no header says that they should have more.
pub fn is_one_column(rows: &Rows) -> bool {
    let mut top = rows.clone().take(Header::MOST_ROWS_ABOVE);
    let is_of_answers = |row: &Row| {
        row.texts().any(|name| matches!(header::label(name), Label::Answer | Label::Question))
    };
    let (mut single, mut several) = (0, 0);
    for row in rows.clone() {
        *if row.cells.len() == 1 { &mut single } else { &mut several } += 1;
    }
    single > several
        && !top.clone().next().is_some_and(|row| is_of_answers(&row))
        && !top.any(|row| {
            row.cells.len() > 1 && (Header::is_likely(&row) || row.texts().any(text::asks))
        })
}

/// Tables pasted one under another each bring their header, and each is read by its own. The layout
/// is that of the first to give an entry.
pub fn read(
    mut rows: Rows,
    given: Option<&Roles>,
    pair_order: PairOrder,
    found: &mut Gatherer,
) -> Result<Layout, FileError> {
    let mut header = take_header(&mut rows, found);
    let mut layout = Layout::default();
    loop {
        let was_empty = found.is_empty();
        let (table, count) = Table::decide(&rows, header, given, pair_order)?;
        for row in rows.by_ref().take(count).filter(|row| !is_comment(row)) {
            table.read_row(&row, found);
        }
        if was_empty {
            layout = table.layout;
        }
        match rows.next() {
            Some(row) => header = Header::of(&row),
            None => return Ok(layout),
        }
    }
}

fn is_comment(row: &Row) -> bool {
    let first = row.texts().next().unwrap_or_default();

    (titles::is_comment(first) && !row.is_tight()) || row.texts().all(titles::is_comment)
}

/// Moves past the header and the titles above it. With no header, it moves past titles alone.
fn take_header(rows: &mut Rows, found: &mut Gatherer) -> Header {
    let top: Vec<Row> = rows.clone().take(Header::MOST_ROWS_ABOVE + 1).collect();
    let titles = count_titles(&top);
    let asks = |row: &Row| row.texts().take(row.cells.len() - 1).any(|text| text.ends_with('?'));
    let above_questions = &top[..top.iter().position(asks).unwrap_or(top.len())];
    // Export details and group names stand above a header in narrower rows.
    let mut firsts = (titles..above_questions.len()).filter(|&index| {
        top[titles..index].iter().all(|above| above.cells.len() < top[index].cells.len())
    });
    let named = above_questions.iter().position(Header::is_certain);
    if let Some(index) = named.or_else(|| firsts.find(|&index| Header::is_likely(&top[index]))) {
        rows.nth(index);
        // Quizizz's template explains its columns in a second row, which reads like a header.
        let header = Header::of(&top[index]);
        if top
            .get(index + 1)
            .is_some_and(|row| header.is_followed_by(row) && row.texts().any(text::is_sentence))
        {
            rows.next();
        }
        return header;
    }
    let mut below = Profile::default();
    for row in rows.clone().skip(titles + 1).filter(|row| !is_comment(row)) {
        below.add(&row);
    }
    // A header that is known only by its looks may be an entry, so the teacher is told of it.
    let header = top.get(titles).filter(|row| below.is_headed_by(row));
    let left_out = titles + usize::from(header.is_some());
    for row in rows.by_ref().take(left_out).filter(|row| !is_comment(row)) {
        let title = Vec::from_iter(row.texts()).join(" ");
        found.skip(row.line, &title, titles::cause(&title));
    }
    header.map_or_else(Header::none, Header::of)
}

/// How many of a table's first rows are titles or comments.
fn count_titles(top: &[Row]) -> usize {
    let is_wide = top.iter().any(|row| row.cells.len() > 1);
    let names_a_lesson = |row: &Row| row.texts().any(titles::names_a_lesson);
    let is_title = |&(index, row): &(usize, &Row)| {
        let is_lone = is_wide && row.cells.len() == 1 && row.texts().all(text::is_capitalised);
        // A comma cuts "Spellings, week 3" in two.
        let is_cut = names_a_lesson(row)
            && !row.texts().all(titles::names_a_lesson)
            && top.get(index + 1).is_some_and(|next| !names_a_lesson(next));
        is_comment(row) || (!row.texts().any(text::asks) && (is_lone || is_cut))
    };
    top.iter().enumerate().take_while(is_title).count()
}

/// How the rows under one header are read.
struct Table {
    layout: Layout,
    roles: Vec<Role>,
    choices: Option<(Choices, Naming)>,
    /// The header names answers, so a row that has no question is no entry.
    needs_clue: bool,
    /// The clue is the last column, so any cells after it are its pieces, cut off by this sign.
    clue_joint: Option<char>,
    /// The rows of one cell are headings: they all have capitals, and most words do not.
    has_headings: bool,
}

impl Table {
    /// Also gives the number of rows before the next header.
    fn decide(
        rows: &Rows,
        header: Header,
        given: Option<&Roles>,
        pair_order: PairOrder,
    ) -> Result<(Table, usize), FileError> {
        let (mut count, mut profile, mut lone) = (0, Profile::default(), Profile::default());
        for row in rows.clone().take_while(|row| !header.is_followed_by(row)) {
            count += 1;
            // A template's spare rows have only their numbers, and a heading has only one cell.
            match row.cells.len() {
                _ if is_comment(&row) => {}
                1 => lone.add(&row),
                _ => profile.add(&row),
            }
        }
        let are_lone_capitalised =
            lone.columns.iter().all(|cells| cells.capitalised == cells.filled);
        if profile.rows == 0 {
            profile = lone;
        }
        let body = || rows.clone().take(count);
        let is_key = |choices: &[usize], key| {
            Choices::new(choices, Some(key), &header).naming(body()).is_ok()
        };
        let excluded = &rows.tag_columns;
        let evidence =
            Evidence { header: &header, profile: &profile, excluded, pair_order, is_key: &is_key };
        let columns = |roles: &[Role]| -> Vec<Column> {
            let column = |column: usize| Column {
                name: header.name(column).map(text::excerpt),
                role: roles.get(column).copied().unwrap_or(Role::Unused),
                samples: profile
                    .columns
                    .get(column)
                    .map(|counts| counts.samples())
                    .unwrap_or_default(),
            };
            (0..evidence.width()).map(column).collect()
        };
        let roles = match given.map(|given| given.0.clone()).or_else(|| evidence.roles()) {
            Some(roles) => roles,
            None if profile.rows == 0 => Vec::new(),
            None => {
                let header = evidence.suggested_header(rows.separator);
                return Err(FileError::UnclearColumns { header, columns: columns(&[]) });
            }
        };
        let mut choices = None;
        if !roles.contains(&Role::Word) && profile.rows > 0 {
            let sheet = Choices::of_roles(&roles, &header);
            let naming = sheet.naming(body()).map_err(|fault| match fault {
                Some((line, key)) => FileError::BadKey { line, key, columns: columns(&roles) },
                None => FileError::NoKey { columns: columns(&roles) },
            })?;
            choices = Some((sheet, naming));
        }
        let mut layout =
            Layout { shape: evidence.shape(&roles), columns: columns(&roles), ..Layout::default() };
        let clue = roles.iter().position(|role| *role == Role::Clue);
        let is_last = |&clue: &usize| {
            header.width() <= clue + 1
                && (clue + 1..evidence.width()).all(|later| {
                    roles.get(later).is_none_or(|role| *role == Role::Unused)
                        && (header.width() > 0
                            || !profile.is_full(later)
                            || profile.columns[later].filled == 1 && profile.rows > 1)
                })
        };
        let is_text = matches!(rows.separator, ',' | ';') && given.is_none();
        let last_clue = clue.filter(is_last).filter(|_| is_text);
        if let Some(clue) = last_clue {
            layout.columns.truncate(clue + 1);
        }
        let words = roles
            .iter()
            .position(|role| *role == Role::Word)
            .and_then(|word| profile.columns.get(word));
        let is_answered =
            header.first(&[Label::Answer, Label::Correct]).is_some() && given.is_none();
        let is_asked = matches!(layout.shape, Shape::Questions | Shape::Choices);
        let table = Table {
            needs_clue: is_answered || (is_asked && header.first(&[Label::Word]).is_none()),
            clue_joint: last_clue.map(|_| rows.separator),
            has_headings: clue.is_some()
                && are_lone_capitalised
                && words.is_some_and(|words| !words.mostly(words.capitalised)),
            layout,
            roles,
            choices,
        };
        Ok((table, count))
    }

    fn cells<'r>(&self, row: &'r Row, roles: &[Role]) -> Vec<&'r str> {
        let has_role =
            |column: usize| self.roles.get(column).is_some_and(|role| roles.contains(role));
        row.cells.iter().filter(|cell| has_role(cell.column)).map(|cell| &*cell.text).collect()
    }

    fn clue(&self, row: &Row) -> Option<String> {
        let column = self.roles.iter().position(|role| *role == Role::Clue)?;
        let mut clue = row.get(column)?.to_owned();
        if let Some(joint) = self.clue_joint {
            for piece in row.cells.iter().filter(|cell| cell.column > column) {
                clue.extend([joint, ' ']);
                clue += &piece.text;
            }
        }
        Some(clue)
    }

    fn read_row(&self, row: &Row, found: &mut Gatherer) {
        let first = row.texts().next().unwrap_or_default();
        let is_lone = row.cells.len() == 1;
        if is_lone
            && notes::is_marker(first)
            && self.cells(row, &[Role::Clue, Role::Word]).is_empty()
        {
            return;
        }
        let words = self.cells(row, &[Role::Word]);
        let Some(clue) = self.clue(row) else {
            let is_heading =
                titles::names_a_lesson(first) || first.ends_with(':') || self.has_headings;
            if is_lone && is_heading {
                found.skip(row.line, first, titles::cause(first));
            } else if self.needs_clue {
                found.skip(row.line, first, Cause::NoQuestion);
            } else if words.is_empty() {
                found.skip(row.line, first, Cause::NoAnswer);
            } else {
                words.into_iter().for_each(|word| super::list::add_words(row.line, word, found));
            }
            return;
        };
        let mut draft = Draft { clue: Some(&clue), ..Draft::default() };
        if let Some((sheet, naming)) = &self.choices {
            let right;
            (draft.choices, right) = sheet.read(row, *naming);
            if right.is_empty() {
                return found.skip(row.line, &clue, Cause::NoKey);
            }
            draft.answers.extend(right.into_iter().map(str::to_owned));
        } else if self.roles.contains(&Role::Choice) {
            draft.choices = self.cells(row, &[Role::Word, Role::Choice]);
            draft.answers.extend(words.into_iter().map(str::to_owned));
        } else if self.needs_clue {
            draft.answers.extend(words.into_iter().flat_map(notes::answers));
        } else {
            draft.answers.extend(words.into_iter().map(notes::bare_word).flat_map(notes::answers));
        }
        let further = self.cells(row, &[Role::Also]);
        let is_split = !clue.ends_with('?')
            && self
                .cells(row, &[Role::Word, Role::Also])
                .split_last()
                .is_some_and(|(_, before)| before.iter().any(|cell| cell.ends_with('?')));
        if is_split {
            return found.skip(row.line, &clue, Cause::SplitQuestion);
        }
        draft.answers.extend(further.into_iter().flat_map(notes::answers));
        found.add(row.line, &draft);
    }
}
