//! Who sits with whom, in the manner of a Swiss tournament.

use std::collections::BTreeSet;

use super::PupilNo;

/// How many seats the search may try before it allows repeats.
const SEARCH_BUDGET: usize = 200_000;

/// The pairs of pupils who have shared a table.
#[derive(Default)]
pub struct Meetings(BTreeSet<(PupilNo, PupilNo)>);

impl Meetings {
    pub fn add(&mut self, table: &[PupilNo]) {
        for &one in table {
            self.0.extend(table.iter().filter(|other| one < **other).map(|other| (one, *other)));
        }
    }

    pub fn includes(&self, one: PupilNo, other: PupilNo) -> bool {
        self.0.contains(&(one.min(other), one.max(other)))
    }
}

/// The sizes of the tables for `pupils`, largest first: `wanted` each, or as
/// near as can be. A table of one is left only where no table can take one more.
pub fn table_sizes(pupils: usize, wanted: usize, most: usize) -> Vec<usize> {
    let mut tables = pupils.div_ceil(wanted);
    if wanted == 2 && most > 2 && pupils >= 3 {
        tables = pupils / 2;
    }
    (0..tables).map(|table| pupils / tables + usize::from(table < pupils % tables)).collect()
}

/// Seats `pupils` at tables of these sizes, each near their neighbours in the
/// list. Nobody meets anyone again, unless the search finds no way round it.
pub fn seat(pupils: &[PupilNo], sizes: &[usize], met: &Meetings) -> Vec<Vec<PupilNo>> {
    // For each seat, where its table begins.
    let mut table_starts = Vec::new();
    for &size in sizes {
        table_starts.extend(std::iter::repeat_n(table_starts.len(), size));
    }
    let mut order = pupils.to_vec();
    let mut budget = SEARCH_BUDGET;
    if !fill_without_repeats(&mut order, 0, &table_starts, met, &mut budget) {
        fill_with_fewest_repeats(&mut order, &table_starts, met);
    }
    let mut order = order.into_iter();
    sizes.iter().map(|&size| order.by_ref().take(size).collect()).collect()
}

fn repeats(table: &[PupilNo], pupil: PupilNo, met: &Meetings) -> usize {
    table.iter().filter(|seated| met.includes(**seated, pupil)).count()
}

/// Orders the pupils from `seat` on, or leaves them as they were and returns false.
fn fill_without_repeats(
    order: &mut [PupilNo],
    seat: usize,
    table_starts: &[usize],
    met: &Meetings,
    budget: &mut usize,
) -> bool {
    let Some(&start) = table_starts.get(seat) else {
        return true;
    };
    // If the remaining tables are all of one size, any pupil will do for the first seat of one.
    let size = |start| table_starts.iter().filter(|other| **other == start).count();
    let opens = seat == start && table_starts.last().is_some_and(|last| size(*last) == size(start));
    let end = if opens { seat + 1 } else { order.len() };
    for candidate in seat..end {
        if *budget == 0 {
            return false;
        }
        *budget -= 1;
        if repeats(&order[start..seat], order[candidate], met) > 0 {
            continue;
        }
        order[seat..=candidate].rotate_right(1);
        if fill_without_repeats(order, seat + 1, table_starts, met, budget) {
            return true;
        }
        order[seat..=candidate].rotate_left(1);
    }
    false
}

fn fill_with_fewest_repeats(order: &mut [PupilNo], table_starts: &[usize], met: &Meetings) {
    for (seat, &start) in table_starts.iter().enumerate() {
        let best = (seat..order.len()).min_by_key(|&i| repeats(&order[start..seat], order[i], met));
        order[seat..=best.unwrap_or(seat)].rotate_right(1);
    }
}
