//! The server's end of the admin socket.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};
use tokio::sync::{mpsc, oneshot};
use tokio::task::{spawn_blocking, spawn_local};
use tokio::time::timeout;
use tracing::{debug, info};

use super::{Call, Header, SOCKET, at_socket};
use crate::server::accept::with_backoff;
use crate::server::control::{Control, Reply};
use crate::server::hub::{Hub, Report};
use crate::store;

const CALL_BYTES: u64 = 1 << 20;
const CALL_TIME: Duration = Duration::from_secs(10);
/// How long an operator waits for a change that cannot be saved.
const ANSWER_TIME: Duration = Duration::from_secs(20);

pub struct Socket {
    listener: UnixListener,
    data: PathBuf,
}

impl Socket {
    /// Deletes any old socket, so the caller must hold the lock on the data directory.
    pub fn bind(data: &Path) -> io::Result<Socket> {
        let _ = fs::remove_file(data.join(SOCKET));
        let listener = at_socket(data, |path| UnixListener::bind(path))?;
        fs::set_permissions(data.join(SOCKET), Permissions::from_mode(0o600))?;
        Ok(Socket { listener, data: data.to_owned() })
    }

    pub async fn serve(self, hub: Rc<Hub>, controls: mpsc::Sender<Control>) {
        loop {
            let (stream, _) = with_backoff(async || self.listener.accept().await).await;
            let hub = Rc::clone(&hub);
            let controls = controls.clone();
            let data = self.data.clone();
            spawn_local(async move {
                if let Err(error) = answer(&hub, &controls, data, stream).await {
                    debug!("an admin call broke off: {error}");
                }
            });
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.data.join(SOCKET));
    }
}

async fn answer(
    hub: &Hub,
    controls: &mpsc::Sender<Control>,
    data: PathBuf,
    mut stream: UnixStream,
) -> io::Result<()> {
    // The socket's mode says the same, but is set a moment after it is bound.
    let caller = stream.peer_cred()?.uid();
    if caller != 0 && caller != rustix::process::geteuid().as_raw() {
        return refuse(&mut stream, "only the server's own user and root may do this").await;
    }
    let mut line = Vec::new();
    let mut reader = BufReader::new((&mut stream).take(CALL_BYTES));
    timeout(CALL_TIME, reader.read_until(b'\n', &mut line)).await??;
    match serde_json::from_slice(&line) {
        Ok(Call::Hall(request)) => match timeout(ANSWER_TIME, hub.operate(request)).await {
            Ok(Some(report)) => send_report(&mut stream, report).await,
            Ok(None) | Err(_) => {
                let cause = "the server has not been able to save this yet; see its log";
                refuse(&mut stream, cause).await
            }
        },
        Ok(Call::Reload) => {
            send_report(&mut stream, control(controls, Control::Reload).await).await
        }
        Ok(Call::Stop) => send_report(&mut stream, control(controls, Control::Stop).await).await,
        Ok(Call::Backup) => match spawn_blocking(move || store::snapshot(&data)).await? {
            Ok(snapshot) => send_file(stream, snapshot).await,
            Err(cause) => refuse(&mut stream, &format!("no snapshot was made: {cause}")).await,
        },
        Err(_) => {
            let cause = "the server does not know this command; restart it after an upgrade";
            refuse(&mut stream, cause).await
        }
    }
}

async fn control(controls: &mpsc::Sender<Control>, kind: fn(Option<Reply>) -> Control) -> Report {
    let (reply, report) = oneshot::channel();
    let _ = controls.send(kind(Some(reply))).await;
    report.await.unwrap_or_else(|_| Err("the server is stopping, or busy reloading".to_owned()))
}

async fn send_report(stream: &mut UnixStream, report: Report) -> io::Result<()> {
    match report {
        Ok(text) => {
            send_header(stream, Ok(text.len() as u64)).await?;
            stream.write_all(text.as_bytes()).await
        }
        Err(cause) => refuse(stream, &cause).await,
    }
}

async fn send_file(mut stream: UnixStream, mut file: File) -> io::Result<()> {
    send_header(&mut stream, Ok(file.metadata()?.len())).await?;
    let mut stream = stream.into_std()?;
    stream.set_nonblocking(false)?;
    stream.set_write_timeout(Some(Duration::from_secs(60)))?;
    let bytes = spawn_blocking(move || io::copy(&mut file, &mut stream)).await??;
    info!(bytes, "sent a backup");
    Ok(())
}

async fn refuse(stream: &mut UnixStream, cause: &str) -> io::Result<()> {
    send_header(stream, Err(cause.to_owned())).await
}

async fn send_header(stream: &mut UnixStream, header: Header) -> io::Result<()> {
    let line = serde_json::to_string(&header)? + "\n";
    stream.write_all(line.as_bytes()).await
}
