//! The floor: the least that a tokio server can do for a turn. It has a task for
//! each connection, on one thread, and answers a line by writing 300 bytes to
//! both players. A connection's first line names its table.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::tcp::OwnedWriteHalf;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::spawn_local;

use crate::Result;

/// Makes the benchmark's program be the relay.
pub const FLAG: &str = "--relay";

const REPLY: [u8; 300] = {
    let mut reply = [b'.'; 300];
    reply[299] = b'\n';
    reply
};

type Writer = Rc<OwnedWriteHalf>;
/// By table, whoever came first, and how to tell them of their partner.
type Waiting = RefCell<HashMap<Vec<u8>, (Writer, oneshot::Sender<Writer>)>>;

pub async fn serve() -> Result {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("listening on {}", listener.local_addr()?);
    let waiting = Rc::default();
    loop {
        let (socket, _) = listener.accept().await?;
        spawn_local(player(socket, Rc::clone(&waiting)));
    }
}

async fn player(socket: TcpStream, waiting: Rc<Waiting>) -> Result {
    socket.set_nodelay(true)?;
    let (reader, writer) = socket.into_split();
    let (mut reader, own) = (BufReader::with_capacity(128, reader), Rc::new(writer));
    let mut line = Vec::new();
    reader.read_until(b'\n', &mut line).await?;
    let partner = meet(&waiting, line.clone(), &own).await?;
    reply(&own).await?;
    loop {
        line.clear();
        if reader.read_until(b'\n', &mut line).await? == 0 {
            return Ok(());
        }
        reply(&own).await?;
        reply(&partner).await?;
    }
}

async fn meet(waiting: &Waiting, table: Vec<u8>, own: &Writer) -> Result<Writer> {
    if let Some((partner, tell)) = waiting.borrow_mut().remove(&table) {
        let _ = tell.send(Rc::clone(own));
        return Ok(partner);
    }
    let (tell, told) = oneshot::channel();
    waiting.borrow_mut().insert(table, (Rc::clone(own), tell));
    Ok(told.await?)
}

async fn reply(writer: &OwnedWriteHalf) -> io::Result<()> {
    let mut unsent = &REPLY[..];
    while !unsent.is_empty() {
        match writer.try_write(unsent) {
            Ok(count) => unsent = &unsent[count..],
            Err(error) if error.kind() == ErrorKind::WouldBlock => writer.writable().await?,
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
