//! A player who takes one event at a time: as JSON over telnet, or as HTML over
//! a WebSocket, like the page.

use std::net::SocketAddr;

use bytes::{Buf, BytesMut};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Result;
use crate::wire::connect_from;

const HANDSHAKE: &str = "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n\
    Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

// The first byte of a WebSocket frame that holds a whole message.
const TEXT: u8 = 0x81;
const BINARY: u8 = 0x82;
const MASKED: u8 = 0x80;

pub struct Client {
    stream: TcpStream,
    input: BytesMut,
    pub is_browser: bool,
    /// The last screen that it was sent. In JSON, only a game's state counts.
    pub screen: String,
    /// How many of those it has been sent.
    pub screens: u64,
}

impl Client {
    /// `from` is the number of a loopback address.
    pub async fn telnet(server: SocketAddr, from: usize) -> Result<Client> {
        let mut client = Client::connect(server, from, false).await?;
        client.ok("/mode json").await?;
        Ok(client)
    }

    pub async fn browser(page: SocketAddr, from: usize) -> Result<Client> {
        let mut client = Client::connect(page, from, true).await?;
        client.stream.write_all(HANDSHAKE.as_bytes()).await?;
        loop {
            client.fill().await?;
            if let Some(end) = memchr::memmem::find(&client.input, b"\r\n\r\n") {
                let response = client.input.split_to(end + 4);
                if !response.starts_with(b"HTTP/1.1 101") {
                    return Err(String::from_utf8_lossy(&response).into());
                }
                return Ok(client);
            }
        }
    }

    async fn connect(server: SocketAddr, from: usize, is_browser: bool) -> Result<Client> {
        let stream = connect_from(server, from).await?;
        Ok(Client { stream, input: BytesMut::new(), is_browser, screen: String::new(), screens: 0 })
    }

    pub async fn send(&mut self, line: &str) -> Result {
        if self.is_browser {
            return self.send_frame(TEXT, line).await;
        }
        Ok(self.stream.write_all(format!("{line}\r\n").as_bytes()).await?)
    }

    /// The mask is zero, so the payload goes as it is.
    async fn send_frame(&mut self, kind: u8, payload: &str) -> Result {
        let length = match u16::try_from(payload.len())?.to_be_bytes() {
            [0, short @ ..126] => vec![MASKED | short],
            [high, low] => vec![MASKED | 126, high, low],
        };
        let frame = [&[kind], &length[..], &[0; 4], payload.as_bytes()].concat();
        Ok(self.stream.write_all(&frame).await?)
    }

    /// Sends a browser's heartbeat, and waits for the answer.
    pub async fn heartbeat(&mut self) -> Result {
        self.send_frame(BINARY, "").await?;
        while !self.next().await?.is_empty() {}
        Ok(())
    }

    /// The next event. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Result<String> {
        loop {
            if let Some(bytes) = if self.is_browser { self.take_frame() } else { self.take_line() }
            {
                let event = String::from_utf8(bytes.to_vec())?;
                if event.starts_with(r#"{"event":"state""#) || event.contains(r#"data-to="screen""#)
                {
                    self.screen.clone_from(&event);
                    self.screens += 1;
                }
                return Ok(event);
            }
            self.fill().await?;
        }
    }

    async fn fill(&mut self) -> Result {
        self.input.reserve(4096);
        if self.stream.read_buf(&mut self.input).await? == 0 {
            return Err(format!("the server hung up, after {:?}", self.input).into());
        }
        Ok(())
    }

    fn take_line(&mut self) -> Option<BytesMut> {
        let end = memchr::memchr(b'\n', &self.input)?;
        Some(self.input.split_to(end + 1))
    }

    fn take_frame(&mut self) -> Option<BytesMut> {
        let mut rest = self.input.get(1..)?;
        let length = match rest.try_get_u8().ok()? {
            126 => rest.try_get_u16().ok()?.into(),
            127 => rest.try_get_u64().ok()? as usize,
            short => short.into(),
        };
        if rest.len() < length {
            return None;
        }
        let header = self.input.len() - rest.len();
        self.input.advance(header);
        Some(self.input.split_to(length))
    }

    /// Reads up to the end of an answer. Returns its events, or the refusal.
    pub async fn answer(&mut self) -> Result<std::result::Result<String, String>> {
        let mut events = String::new();
        loop {
            let event = self.next().await?;
            if event.starts_with(r#"{"event":"ok""#) || event.starts_with(r#"<i data-to="ok""#) {
                return Ok(Ok(events));
            }
            if event.starts_with(r#"{"event":"error""#) || event.contains(r#"data-to="error""#) {
                return Ok(Err(event));
            }
            events += &event;
        }
    }

    /// Sends a line, and returns whether it was carried out.
    pub async fn attempt(&mut self, line: &str) -> Result<bool> {
        self.send(line).await?;
        Ok(self.answer().await?.is_ok())
    }

    /// Sends a line that must be carried out, and returns the events up to its `ok`.
    pub async fn ok(&mut self, line: &str) -> Result<String> {
        self.send(line).await?;
        Ok(self.answer().await?.map_err(|refusal| format!("{line:?} was refused: {refusal}"))?)
    }

    /// Over telnet, sends a command, the lines that it asks for, and `/done`.
    pub async fn paste(&mut self, command: &str, lines: &[String]) -> Result {
        self.ok(command).await?;
        for piece in lines.chunks(500) {
            self.send(&piece.join("\r\n")).await?;
            for _ in piece {
                let _ = self.answer().await?;
            }
        }
        self.ok("/done").await.map(drop)
    }

    /// Takes a name, opens a class, and returns its code. This needs JSON.
    pub async fn open_class(&mut self, teacher: &str) -> Result<String> {
        self.ok(teacher).await?;
        let events = self.ok("/class new").await?;
        Ok(field(&events, r#"{"event":"class","code":""#).ok_or("no class code")?.to_owned())
    }

    pub async fn join(&mut self, class: &str, name: &str) -> Result {
        self.ok(class).await?;
        self.ok(name).await.map(drop)
    }

    /// Takes what has arrived off the socket, so that the server does not cut it off.
    pub fn buffer_waiting(&mut self) {
        self.input.reserve(4096);
        while let Ok(1..) = self.stream.try_read_buf(&mut self.input) {
            self.input.reserve(4096);
        }
    }

    /// Reads and discards until the connection ends.
    pub async fn listen(mut self) -> Result {
        loop {
            self.next().await?;
        }
    }
}

/// The text between the first `opening` and the next quotation mark.
pub fn field<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    text.split_once(opening)?.1.split('"').next()
}
