//! Input that is not lines.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::scene::Scene;
use super::sockets::{connect_from, netcat};

const IAC: u8 = 255;
const DO: u8 = 253;
const WONT: u8 = 252;
const SB: u8 = 250;

/// One connection sends the opening, and then a megabyte of filler a round.
fn endless(opening: &[u8], filler: u8) {
    let scene = Scene::new();
    let mut client = scene.server.text();
    let socket = socket2::SockRef::from(&client.stream);
    // So that the server has read most of what was sent.
    socket.set_send_buffer_size(32 << 10).unwrap();
    client.send_bytes(opening);
    scene.endure(|_, _| client.send_bytes(vec![filler; 1 << 20]));
}

#[test]
fn an_endless_line() {
    endless(b"", b'y');
}

#[test]
fn an_endless_subnegotiation() {
    endless(&[IAC, SB, 24], b'x');
}

#[test]
fn an_endless_escape_sequence() {
    endless(b"\x1b[", b'1');
}

#[test]
fn a_flood_of_option_requests() {
    const REQUESTS: usize = 50_000;
    let scene = Scene::new();
    let mut client = scene.server.text();
    scene.endure(|_, _| {
        for _ in 0..REQUESTS / 5000 {
            client.send_bytes([IAC, DO, 99].repeat(5000));
            client.send_bytes([IAC, DO, 98]);
            let replies = client.until_bytes(&[IAC, WONT, 98]);
            assert!(replies.iter().filter(|&&byte| byte == WONT).count() > 5000);
        }
    });
}

#[test]
fn random_bytes() {
    let mut rng = StdRng::seed_from_u64(1);
    Scene::new().endure(|server, round| {
        for client in 0..50 {
            let mut noise = [0; 4096];
            rng.fill_bytes(&mut noise);
            let output = netcat(&connect_from(server, 50 * round + client), &noise);
            assert!(String::from_utf8_lossy(&output).contains("Wordhall"));
        }
    });
}

/// Another protocol's client is greeted and let go, and never becomes a player.
fn stranger(request: &[u8]) {
    Scene::new().endure(|server, _| {
        for _ in 0..200 {
            let output = netcat(&connect_from(server, 0), request);
            let output = String::from_utf8_lossy(&output);
            assert!(output.contains("Wordhall") && !output.contains("Hello"), "{output}");
        }
    });
}

#[test]
fn http_requests() {
    stranger(b"GET / HTTP/1.1\r\nHost: localhost\r\nAccept: */*\r\n\r\n");
}

#[test]
fn tls_hellos() {
    let record_and_hello = [22, 3, 1, 0, 55, 1, 0, 0, 51, 3, 3];
    let random = Vec::from_iter((0..32).map(|n| n * 8 + 2));
    let cipher_and_groups = [0, 0, 2, 0xc0, 0x2f, 1, 0, 0, 8, 0, 10, 0, 4, 0, 2, 0, 23];
    stranger(&[&record_and_hello[..], &random, &cipher_and_groups].concat());
}
