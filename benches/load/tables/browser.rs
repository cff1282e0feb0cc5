//! Two players of Erudite, both in browsers.

use std::net::SocketAddr;
use std::path::Path;

use super::Table;
use crate::Result;
use crate::client::Client;
use crate::process::{NO_RATE_LIMIT, Server};
use crate::school::moves;
use crate::wire::PLAYERS_PER_ADDRESS;
use crate::words::Rack;

pub struct Browsers([Client; 2]);

impl Browsers {
    fn mover(&self) -> Option<usize> {
        self.0.iter().position(moves::is_on_turn)
    }

    /// One player sends a line, and both wait for the screen that it brings.
    async fn step(&mut self, sender: usize, line: &str) -> Result {
        let before = self.0[1 - sender].screens;
        self.0[sender].ok(line).await?;
        while self.0[1 - sender].screens == before {
            self.0[1 - sender].next().await?;
        }
        Ok(())
    }

    async fn start_game(&mut self, line: &str) -> Result {
        self.0[0].ok(line).await?;
        self.0[1].ok(line).await?;
        while !self.0[0].screen.contains(r#"data-screen="game""#) {
            self.0[0].next().await?;
        }
        Ok(())
    }
}

impl Table for Browsers {
    const NAME: &str = "browsers";
    const GAME_TURNS: usize = 24;

    fn serve(home: &Path) -> Result<Server> {
        Server::with_page(home, NO_RATE_LIMIT)
    }

    fn address(server: &Server) -> Result<SocketAddr> {
        server.page()
    }

    async fn sit(page: SocketAddr, number: usize) -> Result<Browsers> {
        let enter = async |player| -> Result<Client> {
            let mut client = Client::browser(page, player / PLAYERS_PER_ADDRESS).await?;
            client.ok(&format!("b-{player}")).await?;
            Ok(client)
        };
        let mut table = Browsers([enter(2 * number).await?, enter(2 * number + 1).await?]);
        table.start_game(&format!("/play erudite table=t-{number}")).await?;
        Ok(table)
    }

    fn rack(&self) -> Rack {
        self.mover().map(|mover| moves::rack(&self.0[mover])).unwrap_or_default()
    }

    async fn play(&mut self, word: &str) -> Result<bool> {
        self.step(self.mover().ok_or("no game is going on")?, word).await?;
        Ok(!word.is_empty())
    }

    async fn rematch(&mut self) -> Result {
        if self.mover().is_none() {
            self.start_game("/again").await?;
        }
        Ok(())
    }
}
