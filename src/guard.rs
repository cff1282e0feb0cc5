//! Keeps a panic in one game from reaching the others.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs a game's own code, which gives nothing if it panics. Whatever it was
/// changing must then be thrown away.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    #[cfg(test)]
    if !EXPECTS_PANICS.get() {
        return Some(work());
    }
    catch_unwind(AssertUnwindSafe(work)).ok()
}

#[cfg(test)]
thread_local! {
    /// Unless a test sets this, a panic fails it rather than being contained.
    pub static EXPECTS_PANICS: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
    /// The place at which [`trip`] is next to panic.
    pub static PLANTED: std::cell::Cell<Option<&'static str>> = const { std::cell::Cell::new(None) };
}

/// Panics once, if a test has planted a panic at this place.
#[cfg(test)]
pub fn trip(place: &str) {
    if PLANTED.get() == Some(place) {
        PLANTED.set(None);
        panic!("planted in the {place}");
    }
}
