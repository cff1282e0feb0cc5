//! The servers under load, each as a table of two players.

mod browser;
mod floor;
mod ngircd;
mod wordhall;

use std::net::SocketAddr;
use std::path::Path;

pub use browser::Browsers;
pub use floor::Floor;
pub use ngircd::Ngircd;
pub use wordhall::{Wordhall, enter_lobby};

use crate::Result;
use crate::process::Server;
use crate::words::Rack;

pub trait Table: Sized + 'static {
    const NAME: &str;
    /// How many tables may be sitting down at one time.
    const ARRIVALS: usize = 100;
    /// About how many turns a game has.
    const GAME_TURNS: usize = 1;

    /// Starts the server, with its files in `home`.
    fn serve(home: &Path) -> Result<Server>;

    /// Where its players connect.
    fn address(server: &Server) -> Result<SocketAddr> {
        Ok(server.address)
    }

    /// Connects two players, and returns once the first may move.
    async fn sit(server: SocketAddr, number: usize) -> Result<Self>;

    /// The mover's tiles. A server that deals none still costs the driver a search.
    fn rack(&self) -> Rack {
        Rack::random()
    }

    /// Sends a turn and waits for its result. Returns whether it scored as a word.
    async fn play(&mut self, word: &str) -> Result<bool>;

    /// Starts the next game, if this one is over.
    async fn rematch(&mut self) -> Result {
        Ok(())
    }
}
