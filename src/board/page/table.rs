//! Rows of cells: in columns where they fit, and otherwise as a sentence each.

use super::{MARGIN, Page, widest};

const GUTTER: usize = 2;

impl Page<'_> {
    /// Writes rows under their headings. A column of numbers is aligned to the right.
    ///
    /// Where that is too wide, and in the plain layout, each row is its first cell and then each
    /// other cell that is not empty, after its heading.
    pub fn table<const N: usize>(&mut self, headings: &[String; N], rows: &[[String; N]]) {
        let lines = || std::iter::once(headings).chain(rows);
        let widths: [usize; N] = std::array::from_fn(|at| widest(lines().map(|row| &row[at])));
        let needed: usize = widths.iter().map(|columns| GUTTER + columns).sum();
        if self.is_plain() || needed > self.width {
            return rows.iter().for_each(|row| self.record(headings, row));
        }
        let is_number = |cell: &str| !cell.contains(char::is_alphabetic);
        let numeric: [bool; N] = std::array::from_fn(|at| rows.iter().all(|r| is_number(&r[at])));
        for row in lines() {
            for ((cell, columns), numeric) in row.iter().zip(widths).zip(numeric) {
                self.spaces(GUTTER);
                if numeric {
                    self.right(cell, columns)
                } else {
                    self.left(cell, columns)
                };
            }
            self.end_line();
        }
    }

    fn record(&mut self, headings: &[String], row: &[String]) {
        let Some((first, others)) = row.split_first() else {
            return;
        };
        let cells = headings.iter().skip(1).zip(others).filter(|(_, cell)| !cell.is_empty());
        let cells: Vec<_> = cells.map(|(heading, cell)| format!("{heading} {cell}")).collect();
        let colon = if cells.is_empty() || first.ends_with('.') { "" } else { ":" };
        self.wrapped(MARGIN, "    ", &format!("{first}{colon} {}", cells.join(", ")));
    }
}
