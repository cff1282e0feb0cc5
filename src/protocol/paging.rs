//! Long lists, a page at a time.

use serde::Serialize;

/// One page of a list.
#[derive(Clone, Debug, Serialize)]
pub struct Paged<T> {
    pub items: Vec<T>,
    pub total: usize,
    pub page: usize,
    pub pages: usize,
}

/// Which page is wanted, counting from 1, and how many items a page holds.
#[derive(Clone, Copy, Debug)]
pub struct PageRequest {
    pub page: usize,
    pub size: usize,
}

impl PageRequest {
    /// How many items come before this page.
    pub fn skipped(self) -> usize {
        self.page.saturating_sub(1).saturating_mul(self.size)
    }

    /// This page of a list of `total` items. Only its own items are `shown`.
    pub fn of<T, U>(
        self,
        total: usize,
        all: impl Iterator<Item = T>,
        shown: impl FnMut(T) -> Option<U>,
    ) -> Paged<U> {
        self.holding(total, all.skip(self.skipped()).take(self.size).filter_map(shown).collect())
    }

    pub fn holding<T>(self, total: usize, items: Vec<T>) -> Paged<T> {
        Paged { items, total, page: self.page, pages: total.div_ceil(self.size).max(1) }
    }
}
