//! Two members of an ngIRCd channel. IRC sends a message to the other member
//! only, so a turn here is one write by the server, and not two.

use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use super::Table;
use crate::Result;
use crate::process::Server;
use crate::wire::Wire;

/// Where Debian puts it, which is not on an ordinary user's path.
const PROGRAM: &str = "/usr/sbin/ngircd";

const CONFIG: &str = "
[Limits]
MaxConnections = 0
MaxConnectionsIP = 0
MaxPenaltyTime = 0
PingTimeout = 3600
PongTimeout = 3600
[Options]
DNS = no
Ident = no
PAM = no
[Global]
Name = load.test
Info = load
MotdPhrase = load
Listen = 127.0.0.1
";

pub struct Ngircd {
    /// The mover is first.
    members: [Wire; 2],
    channel: String,
}

impl Ngircd {
    pub fn is_installed() -> bool {
        Path::new(PROGRAM).exists()
    }
}

async fn join(server: SocketAddr, player: usize, channel: &str) -> Result<Wire> {
    let mut wire = Wire::connect(server, player).await?;
    let lines = format!("NICK p{player}\r\nUSER p 0 * :p\r\nJOIN {channel}");
    wire.send(&[&lines]).await?;
    wire.reply("End of NAMES", "\n").await?;
    Ok(wire)
}

impl Table for Ngircd {
    const NAME: &str = "ngIRCd";
    /// Its listen backlog is 10.
    const ARRIVALS: usize = 10;

    fn serve(home: &Path) -> Result<Server> {
        // It cannot be given port 0.
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let config = home.join("ngircd.conf");
        fs::write(&config, format!("{CONFIG}Ports = {}\n", address.port()))?;
        let mut command = Command::new(PROGRAM);
        command.args(["--nodaemon", "--config"]).arg(config);
        let server = Server::at(address, command.stdout(Stdio::null()))?;
        for _ in 0..100 {
            sleep(Duration::from_millis(50));
            if TcpStream::connect(address).is_ok() {
                return Ok(server);
            }
        }
        Err("ngIRCd did not start".into())
    }

    async fn sit(server: SocketAddr, number: usize) -> Result<Ngircd> {
        let channel = format!("#t{number}");
        let mut members = [
            join(server, 2 * number, &channel).await?,
            join(server, 2 * number + 1, &channel).await?,
        ];
        members[0].reply("JOIN", "\n").await?;
        Ok(Ngircd { members, channel })
    }

    async fn play(&mut self, word: &str) -> Result<bool> {
        let [mover, other] = &mut self.members;
        // IRC refuses an empty message.
        mover.send(&["PRIVMSG ", &self.channel, " :>", word]).await?;
        other.reply("PRIVMSG", "\n").await?;
        self.members.swap(0, 1);
        Ok(false)
    }
}
