//! Clients that hold on to a connection and do too little with it.

use std::io::Read;
use std::net::TcpStream;

use rustix::process::{Resource, getrlimit, setrlimit};

use super::scene::{NO_RATE_LIMIT, Scene};
use super::sockets::{connect_from, fill, netcat, shrink_window};
use crate::harness::{Server, Setup};

/// With no rate limit, only the unread answers can hold it back.
#[test]
fn a_client_that_never_reads() {
    let scene = Scene::with_config(NO_RATE_LIMIT);
    let client = scene.server.player("Deaf");
    scene.endure(|_, _| fill(&client.wire.stream, b"/help erudite\n"));
}

#[test]
fn watchers_that_never_read_are_cut_off() {
    let scene = Scene::with_config(NO_RATE_LIMIT);
    let mut host = scene.server.player("Host");
    scene.endure(|server, _| {
        host.ok("/play keyboard here=Twin");
        let watchers = ["Cy", "Di", "Ed"].map(|name| {
            let mut watcher = server.player(name);
            shrink_window(&watcher.wire.stream);
            watcher.ok(&format!("/watch {}", host.state["game"]));
            watcher
        });
        assert_eq!(host.ok("/who").event("who")["total"], 3 + watchers.len());
        while host.ok("/who").event("who")["total"] != 3 {
            for _ in 0..20 {
                assert_eq!(host.state["over"], false, "the watchers outlasted the game");
                host.play();
            }
        }
        host.ok("/leave");
    });
}

#[test]
fn one_byte_at_a_time() {
    let scene = Scene::new();
    let mut slow = scene.server.player("Slow");
    let mut other = scene.server.player("Other");
    scene.endure(|_, _| {
        for byte in "/check ёжик\r\n".bytes() {
            slow.wire.send_bytes([byte]);
            // Gives the server time to read that byte alone.
            other.ok("/tables");
        }
        assert_eq!(slow.try_answer().unwrap().event("word")["word"], "ЕЖИК");
    });
}

/// Each has been greeted or refused. They come 500 from an address.
fn crowd(server: &Server, size: usize) -> Vec<TcpStream> {
    let crowd = Vec::from_iter((0..size).map(|n| connect_from(server, n / 500)));
    for mut stream in &crowd {
        stream.read_exact(&mut [0]).unwrap();
    }
    crowd
}

/// Hangs up, and returns how many had been let in.
fn disperse(crowd: Vec<TcpStream>) -> usize {
    let was_greeted =
        |stream: &&TcpStream| String::from_utf8_lossy(&netcat(stream, b"")).contains("Your name");
    crowd.iter().filter(was_greeted).count()
}

#[test]
fn thousands_of_silent_connections() {
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    setrlimit(Resource::Nofile, limit).unwrap();
    let scene = Scene::new();
    // The heap takes about five crowds to reach its final size, since tasks are aligned blocks.
    for _ in 0..3 {
        disperse(crowd(&scene.server, 2000));
    }
    scene.endure(|server, _| {
        let crowd = crowd(server, 2000);
        server.player("Latecomer").ok("/quit");
        assert_eq!(disperse(crowd), 2000);
    });
}

#[test]
fn running_out_of_descriptors_again_and_again() {
    let setup = Setup::new();
    let command = setup.command_after("ulimit -n 100");
    Scene::at(setup.start_with(command)).endure(|server, _| {
        let let_in = disperse(crowd(server, 200));
        assert!((50..100).contains(&let_in), "{let_in}");
    });
}
