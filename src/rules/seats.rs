//! Places at a table, in the order of play.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

/// Counted from 0, who moves first.
pub type Seat = usize;

pub const MAX_SEATS: usize = 5;

/// Something for each seat. A table of two, the usual one, needs no allocation.
pub type PerSeat<T> = SmallVec<[T; 2]>;

/// A set of seats. It ignores any seat past [`MAX_SEATS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    pub fn one(seat: Seat) -> Seats {
        Seats(if seat < MAX_SEATS { 1 << seat } else { 0 })
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::one(seat).0 != 0
    }

    pub fn insert(&mut self, seat: Seat) {
        self.0 |= Seats::one(seat).0;
    }

    pub fn without(self, others: Seats) -> Seats {
        Seats(self.0 & !others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        (0..MAX_SEATS).filter(move |&seat| self.contains(seat))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The next of these seats round the table, which may be `seat` itself.
    pub fn after(self, seat: Seat) -> Option<Seat> {
        let later = self.iter().find(|&other| other > seat);
        later.or_else(|| self.iter().next())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        let mut set = Seats::default();
        seats.into_iter().for_each(|seat| set.insert(seat));
        set
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Seats::from_iter)
    }
}
