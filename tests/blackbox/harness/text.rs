//! A client that, like netcat, sends and receives plain bytes.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use socket2::SockRef;

use super::PATIENCE;

pub struct TextClient {
    pub stream: TcpStream,
    unread: Vec<u8>,
}

impl TextClient {
    pub fn connect(address: SocketAddr) -> TextClient {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        TextClient { stream, unread: Vec::new() }
    }

    #[track_caller]
    pub fn send_bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.stream.write_all(bytes.as_ref()).unwrap();
    }

    #[track_caller]
    pub fn send(&mut self, line: &str) {
        self.send_bytes(format!("{line}\r\n"));
    }

    /// Sends a line, and reads up to and including `awaited`.
    #[track_caller]
    pub fn ask(&mut self, line: &str, awaited: &str) -> String {
        self.send(line);
        self.until(awaited)
    }

    /// Reads up to and including `text`.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        String::from_utf8_lossy(&self.until_bytes(text.as_bytes())).into_owned()
    }

    #[track_caller]
    pub fn until_bytes(&mut self, bytes: &[u8]) -> Vec<u8> {
        match self.try_until(bytes) {
            Ok(read) => read,
            Err(error) => panic!(
                "{error}, while waiting for {:?} after:\n{}",
                String::from_utf8_lossy(bytes),
                String::from_utf8_lossy(&self.unread)
            ),
        }
    }

    pub fn try_until(&mut self, bytes: &[u8]) -> io::Result<Vec<u8>> {
        loop {
            if let Some(start) = self.unread.windows(bytes.len()).position(|w| w == bytes) {
                return Ok(self.unread.drain(..start + bytes.len()).collect());
            }
            let mut buffer = [0; 16_384];
            match self.stream.read(&mut buffer)? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                count => self.unread.extend(&buffer[..count]),
            }
        }
    }

    /// Reads until the server hangs up, which it must do without a reset.
    #[track_caller]
    pub fn until_closed(&mut self) -> String {
        let ended = self.stream.read_to_end(&mut self.unread);
        let text = String::from_utf8_lossy(&std::mem::take(&mut self.unread)).into_owned();
        assert!(ended.is_ok(), "{ended:?} after:\n{text}");
        text
    }
}

/// Makes closing it send a reset.
pub fn reset_on_close(stream: &TcpStream) {
    SockRef::from(stream).set_linger(Some(Duration::ZERO)).unwrap();
}
