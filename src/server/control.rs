//! What the operator can tell the process to do, by a signal or through `wordhall admin`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tracing::info;

use super::hub::Report;

/// A terminal's window may send SIGHUP just before it closes the terminal itself.
const TERMINAL_CLOSING: Duration = Duration::from_secs(1);

pub type Reply = oneshot::Sender<Report>;

pub enum Control {
    Reload(Option<Reply>),
    /// Say goodbye to everyone, and exit.
    Stop(Option<Reply>),
    /// Exit, and leave with systemd the connections that it holds. It sends the
    /// same signal for a restart as for a stop.
    Terminate,
}

pub struct Controls {
    interrupt: Signal,
    terminate: Signal,
    hang_up: Signal,
    sender: mpsc::Sender<Control>,
    from_admin: mpsc::Receiver<Control>,
    started_on_terminal: bool,
    check_terminal_at: Option<Instant>,
}

impl Controls {
    pub fn catch_signals() -> io::Result<Controls> {
        // Once this is caught, a write past the limit on file size fails like
        // one to a full disk, and does not end the process.
        let too_large = rustix::process::Signal::XFSZ.as_raw();
        drop(signal(SignalKind::from_raw(too_large))?);
        let (sender, from_admin) = mpsc::channel(1);
        Ok(Controls {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            hang_up: signal(SignalKind::hangup())?,
            sender,
            from_admin,
            started_on_terminal: is_on_terminal(),
            check_terminal_at: None,
        })
    }

    /// For the admin socket.
    pub fn sender(&self) -> mpsc::Sender<Control> {
        self.sender.clone()
    }

    /// SIGHUP stops the server if its terminal is gone, and otherwise reloads it.
    pub async fn next(&mut self) -> Control {
        loop {
            let check_at = self.check_terminal_at;
            let is_hang_up = tokio::select! {
                _ = self.terminate.recv() => return Control::Terminate,
                _ = self.interrupt.recv() => return Control::Stop(None),
                Some(control) = self.from_admin.recv() => return control,
                _ = self.hang_up.recv() => true,
                () = sleep_until(check_at.unwrap_or_else(Instant::now)), if check_at.is_some() => false,
            };
            if self.started_on_terminal && !is_on_terminal() {
                info!("the terminal is gone");
                return Control::Stop(None);
            }
            self.check_terminal_at = None;
            if is_hang_up {
                self.check_terminal_at = Some(Instant::now() + TERMINAL_CLOSING);
                return Control::Reload(None);
            }
        }
    }
}

/// A terminal that has been closed no longer counts as one.
fn is_on_terminal() -> bool {
    io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal()
}
