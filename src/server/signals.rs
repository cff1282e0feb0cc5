//! The signals that the server acts on.

use std::io;

use tokio::signal::unix::{Signal, SignalKind, signal};

pub struct Signals {
    pub interrupt: Signal,
    pub terminate: Signal,
    pub hang_up: Signal,
}

impl Signals {
    pub fn catch() -> io::Result<Signals> {
        // Once this is caught, a write past the limit on file size fails like
        // one to a full disk, and does not end the process.
        let too_large = rustix::process::Signal::XFSZ.as_raw();
        drop(signal(SignalKind::from_raw(too_large))?);
        Ok(Signals {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            hang_up: signal(SignalKind::hangup())?,
        })
    }
}
