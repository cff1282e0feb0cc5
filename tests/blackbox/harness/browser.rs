//! Clients of the web port: plain HTTP requests, and a WebSocket.

use std::net::{SocketAddr, TcpStream};

use serde_json::Value;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Error, HandshakeError, Message, WebSocket};

use super::{Server, Setup, TextClient};

/// A server with a page.
pub struct Site {
    pub server: Server,
    pub address: SocketAddr,
}

impl Site {
    pub fn start() -> Site {
        Site::with_config("")
    }

    pub fn with_config(toml: &str) -> Site {
        let setup = Setup::new().config(toml);
        let mut command = setup.command();
        command.args(["--web", "127.0.0.1:0"]);
        Site::of(setup.start_with(command))
    }

    /// Reads the page's address from the second line of stdout.
    pub fn of(server: Server) -> Site {
        let second = server.stdout.wait_for("");
        let address = second.strip_prefix("web on ").expect(&second).parse().unwrap();
        Site { server, address }
    }

    /// The whole response to a request with these header lines.
    pub fn request(&self, path: &str, headers: &[&str]) -> String {
        let mut client = TextClient::connect(self.address);
        client.send(&format!("GET {path} HTTP/1.1\r\n{}\r\n", headers.join("\r\n")));
        client.until_closed()
    }

    pub fn get(&self, path: &str) -> String {
        self.request(path, &[&format!("Host: {}", self.address)])
    }

    /// Opens `/ws`, or returns the status that refuses it.
    pub fn try_socket(&self, headers: &[(&'static str, &str)]) -> Result<Browser, u16> {
        let mut request = format!("ws://{}/ws", self.address).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, TextClient::connect(self.address).stream) {
            Ok((socket, _)) => Ok(Browser(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn socket(&self) -> Browser {
        self.try_socket(&[("origin", &format!("http://{}", self.address))]).unwrap()
    }

    /// A WebSocket in JSON mode that has sent a name or a resume code.
    pub fn player(&self, name_or_code: &str) -> Browser {
        let mut browser = self.socket().in_json();
        browser.ask(name_or_code, "ok");
        browser
    }
}

pub struct Browser(pub WebSocket<TcpStream>);

impl Browser {
    pub fn in_json(mut self) -> Browser {
        self.send("/mode json");
        self.until(r#"{"event":"ok"}"#);
        self
    }

    #[track_caller]
    pub fn send(&mut self, line: &str) {
        self.0.send(Message::text(line)).unwrap();
    }

    /// Skips to the next message that holds `text`.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        loop {
            let message = self.0.read().unwrap().into_text().unwrap();
            if message.contains(text) {
                return message.to_string();
            }
        }
    }

    /// Skips to an event of this name. Each message on the way must be one JSON object.
    #[track_caller]
    pub fn event(&mut self, name: &str) -> Value {
        loop {
            let message = self.until("");
            let event: Value = serde_json::from_str(&message).expect(&message);
            assert_eq!(message, message.trim());
            if event["event"] == name {
                return event;
            }
        }
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, event: &str) -> Value {
        self.send(line);
        self.event(event)
    }

    /// Skips to the server's close frame.
    #[track_caller]
    pub fn close_code(&mut self) -> Option<u16> {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.map(|frame| frame.code.into());
            }
        }
    }
}
