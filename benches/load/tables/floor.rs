//! Two players of the bare relay.

use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;

use super::Table;
use crate::process::Server;
use crate::wire::Wire;
use crate::{Result, relay};

/// The mover is first.
pub struct Floor([Wire; 2]);

impl Floor {
    async fn replies(&mut self) -> Result {
        for player in &mut self.0 {
            player.reply("\n", "\n").await?;
        }
        Ok(())
    }
}

impl Table for Floor {
    const NAME: &str = "floor";
    /// Two connections each, within tokio's listen backlog of 128.
    const ARRIVALS: usize = 50;

    fn serve(_: &Path) -> Result<Server> {
        Server::announced(Command::new(std::env::current_exe()?).arg(relay::FLAG))
    }

    async fn sit(server: SocketAddr, number: usize) -> Result<Floor> {
        let mut table = Floor([
            Wire::connect(server, 2 * number).await?,
            Wire::connect(server, 2 * number + 1).await?,
        ]);
        for player in &mut table.0 {
            player.send(&[&number.to_string()]).await?;
        }
        table.replies().await?;
        Ok(table)
    }

    async fn play(&mut self, word: &str) -> Result<bool> {
        self.0[0].send(&[word]).await?;
        self.replies().await?;
        self.0.swap(0, 1);
        Ok(false)
    }
}
