//! Writing CSV in which users' text stays text.

use crate::words::Language;

/// The separator that Excel expects where a language is spoken. It takes no other.
pub fn separator(language: Language) -> u8 {
    match language {
        Language::En => b',',
        Language::Ru => b';',
    }
}

/// Rows of cells as CSV, with `\n` after each.
pub fn csv<const N: usize>(rows: impl Iterator<Item = [String; N]>, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    for row in rows {
        // Writing rows of one length to memory can't fail.
        let _ = writer.write_record(row);
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A cell of users' text. A spreadsheet would run one that starts like a
/// formula, so that gets an apostrophe before it.
pub fn text(cell: impl Into<String>) -> String {
    let mut cell = cell.into();
    if cell.starts_with(['=', '+', '-', '@', '\t']) {
        cell.insert(0, '\'');
    }
    cell
}

/// Several phrases in one cell.
pub fn phrases(items: &[impl AsRef<str>]) -> String {
    // Each is guarded, since a spreadsheet set to semicolons splits the cell there.
    let items: Vec<_> = items.iter().map(|item| text(item.as_ref())).collect();
    items.join("; ")
}
