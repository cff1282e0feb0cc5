//! Plays systemd's part: it holds the port, listens to notifications, keeps
//! the descriptor store, and passes it all to each new process.

use std::collections::BTreeMap;
use std::io::IoSliceMut;
use std::mem::{ManuallyDrop, MaybeUninit};
use std::net::{Shutdown, TcpListener};
use std::os::fd::{AsFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;

use rustix::io::{dup2, fcntl_dupfd_cloexec};
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg};

use super::{Server, Setup, Transcript};

type Store = Arc<Mutex<BTreeMap<String, OwnedFd>>>;

pub struct Manager {
    pub port: TcpListener,
    web_port: Option<TcpListener>,
    /// Each notification, with spaces for its line ends.
    pub heard: Transcript,
    socket: UnixDatagram,
    address: PathBuf,
    store: Store,
    environment: Vec<(&'static str, &'static str)>,
}

impl Manager {
    pub fn start(setup: Setup, environment: &[(&'static str, &'static str)]) -> (Manager, Server) {
        Manager::launch(setup, environment, None)
    }

    pub fn start_with_page(setup: Setup) -> (Manager, Server) {
        Manager::launch(setup, &[], Some(TcpListener::bind("127.0.0.1:0").unwrap()))
    }

    fn launch(
        setup: Setup,
        environment: &[(&'static str, &'static str)],
        web_port: Option<TcpListener>,
    ) -> (Manager, Server) {
        let address = setup.home().join("notify");
        let manager = Manager {
            port: TcpListener::bind("127.0.0.1:0").unwrap(),
            web_port,
            heard: Transcript::default(),
            socket: UnixDatagram::bind(&address).unwrap(),
            address,
            store: Store::default(),
            environment: environment.to_vec(),
        };
        let socket = manager.socket.try_clone().unwrap();
        let (store, heard) = (manager.store.clone(), manager.heard.clone());
        thread::spawn(move || while hear(&socket, &store, &heard) {});
        let command = manager.command(&setup);
        let server = setup.start_with(command);
        manager.heard.wait_for("READY=1");
        (manager, server)
    }

    /// Starts a server that was stopped or killed, with all that was stored.
    pub fn start_again(&self, server: &mut Server) {
        self.catch_up();
        server.start_again_with(self.command(&server.setup));
        self.heard.wait_for("READY=1");
    }

    /// The names in the store, once all that has been sent so far is heard.
    pub fn stored(&self) -> Vec<String> {
        self.catch_up();
        self.store.lock().unwrap().keys().cloned().collect()
    }

    fn catch_up(&self) {
        self.socket.send_to(b"BARRIER", &self.address).unwrap();
        self.heard.wait_for("BARRIER");
    }

    fn command(&self, setup: &Setup) -> Command {
        let store = self.store.lock().unwrap();
        let stored = store.iter().map(|(name, fd)| (name.as_str(), fd.as_fd()));
        let web = self.web_port.iter().map(|port| ("web", port.as_fd()));
        let passed = web.chain([("wordhall.socket", self.port.as_fd())]).chain(stored);
        let (names, descriptors): (Vec<_>, Vec<_>) = passed.unzip();
        // Copied above the numbers that they will take, so that none is overwritten.
        let above = 3 + descriptors.len() as i32;
        let copies = descriptors.iter().map(|fd| fcntl_dupfd_cloexec(fd, above).unwrap());
        let copies: Vec<_> = copies.collect();

        let mut command = setup.command_after("export LISTEN_PID=$$");
        command
            .env("NOTIFY_SOCKET", &self.address)
            .env("LISTEN_FDS", names.len().to_string())
            .env("LISTEN_FDNAMES", names.join(":"))
            .envs(self.environment.iter().copied());
        // SAFETY: the child only calls dup2, which is safe after a fork, on
        // numbers that it gives up at exec anyway.
        #[allow(unsafe_code)]
        unsafe {
            command.pre_exec(move || {
                for (number, copy) in (3..).zip(&copies) {
                    dup2(copy, &mut ManuallyDrop::new(OwnedFd::from_raw_fd(number)))?;
                }
                Ok(())
            });
        }
        command
    }
}

impl Drop for Manager {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Read);
    }
}

/// Handles one notification, or returns false once the socket is shut.
fn hear(socket: &UnixDatagram, store: &Store, heard: &Transcript) -> bool {
    let mut text = [0; 4096];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let mut buffers = [IoSliceMut::new(&mut text)];
    let received = recvmsg(socket, &mut buffers, &mut control, RecvFlags::CMSG_CLOEXEC).unwrap();
    let text = std::str::from_utf8(&text[..received.bytes]).unwrap();
    let says = |wanted| text.lines().any(|line| line == wanted);
    let name = text.lines().find_map(|line| line.strip_prefix("FDNAME="));
    if says("FDSTOREREMOVE=1") {
        store.lock().unwrap().remove(name.unwrap());
    } else if says("FDSTORE=1")
        && let Some(RecvAncillaryMessage::ScmRights(mut passed)) = control.drain().next()
    {
        let descriptor = passed.next().unwrap();
        let reused = store.lock().unwrap().insert(name.unwrap().to_owned(), descriptor);
        assert!(reused.is_none(), "{name:?} was stored twice");
    }
    heard.push(text.replace('\n', " "));
    received.bytes > 0
}
