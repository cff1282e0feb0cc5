//! Threads, none of which may die and leave the others running.

use std::io;

use super::log;

/// Ends the process if a panic unwinds past it. The hall catches panics in games itself; after
/// any other, memory may be inconsistent, and a restart from the database is safer.
pub struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            log::flush();
            std::process::exit(101);
        }
    }
}

pub fn spawn_thread(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let guarded = move || {
        let _guard = ExitOnPanic;
        work();
    };
    std::thread::Builder::new().name(name.into()).spawn(guarded).map(drop)
}
