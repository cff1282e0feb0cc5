//! One player's connection. Replies are scanned, never parsed, to keep the
//! driver light.

use std::net::{Ipv4Addr, SocketAddr};

use memchr::memmem;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use crate::Result;

pub const PLAYERS_PER_ADDRESS: usize = 30;

pub struct Wire {
    stream: TcpStream,
    buffer: Vec<u8>,
}

impl Wire {
    /// Connects from a loopback address that depends on the player's number.
    pub async fn connect(server: SocketAddr, player: usize) -> Result<Wire> {
        let stream = connect_from(server, player / PLAYERS_PER_ADDRESS).await?;
        let buffer = Vec::with_capacity(2048);
        Ok(Wire { stream, buffer })
    }

    /// Sends the parts as one line, in one write.
    pub async fn send(&mut self, parts: &[&str]) -> Result {
        self.buffer.clear();
        for part in parts.iter().chain(&["\r\n"]) {
            self.buffer.extend_from_slice(part.as_bytes());
        }
        Ok(self.stream.write_all(&self.buffer).await?)
    }

    /// Reads until what has come holds `mark` and ends with `ending`.
    pub async fn reply(&mut self, mark: &str, ending: &str) -> Result<&[u8]> {
        self.buffer.clear();
        while !self.buffer.ends_with(ending.as_bytes()) || after(&self.buffer, mark).is_none() {
            self.buffer.reserve(1024);
            if self.stream.read_buf(&mut self.buffer).await? == 0 {
                let last = String::from_utf8_lossy(&self.buffer);
                return Err(format!("the server hung up before {mark:?}, after {last:?}").into());
            }
        }
        Ok(&self.buffer)
    }
}

/// Connects from the loopback address that has this number.
pub async fn connect_from(server: SocketAddr, address: usize) -> Result<TcpStream> {
    let first = Ipv4Addr::new(127, 1, 0, 1).to_bits();
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::from_bits(first + u32::try_from(address)?), 0).into())?;
    let stream = socket.connect(server).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// What follows the first `mark`.
pub fn after<'a>(bytes: &'a [u8], mark: &str) -> Option<&'a [u8]> {
    memmem::find(bytes, mark.as_bytes()).map(|start| &bytes[start + mark.len()..])
}
