//! The bytes of clients that can't be run here, over plain sockets.

use encoding_rs::IBM866;

use super::{DO_BINARY, assert_has, assert_plain, named};
use crate::harness::{Server, TextClient};

#[test]
fn the_macs_telnet_answers_in_seven_bits_and_then_plays_in_russian() {
    let server = Server::start();
    for (answer, name) in [("да", "Нина"), ("Да", "Надя"), ("ДА", "Настя")] {
        let mut mac = server.text();
        mac.ask("/lang ru", "da: ");
        let stripped = format!("{answer}\r\n").bytes().map(|byte| byte & 0x7f).collect::<Vec<_>>();
        mac.send_bytes(stripped);
        mac.until_bytes(DO_BINARY);
        mac.until("Ваше имя");
        mac.send_bytes(b"\xff\xfb\x00");
        mac.ask(name, &format!("{name}, ваш выбор: "));
    }
}

#[test]
fn mudlet_agrees_to_echo_alone_and_goes_on_by_lines() {
    let server = Server::start();
    let mut mudlet = named(&server, "Ann");
    mudlet.ask("/play keyboard here=Bob", "your letter: ");
    mudlet.send("/mouse on");
    mudlet.until_bytes(b"\xff\xfb\x01\xff\xfb\x03");
    mudlet.send_bytes(b"\xff\xfd\x01\xff\xfe\x03");
    mudlet.until_bytes(b"\xff\xfc\x01");
    mudlet.until("can't send single keys");
    mudlet.send_bytes(b"\xff\xfe\x01");
    for letter in ["w", "e", "r"] {
        assert_plain(&mudlet.ask(letter, "your letter: "));
    }
    mudlet.ask("e", "WERE_");
}

#[test]
fn a_mud_client_gets_binary_mode_and_a_mark_after_each_prompt() {
    let server = Server::start();
    let mut client = server.text();
    client.until("Your name: ");
    client.send_bytes(b"\xff\xfd\x00\xff\xfd\x19");
    assert_eq!(client.until_bytes(b"\xff\xef"), b"\xff\xfb\x00\xff\xfb\x19\xff\xef");
    for line in ["Ann", "/who"] {
        client.send(line);
        assert!(client.until_bytes(b"\xff\xef").ends_with(b"Ann, your choice: \xff\xef"));
    }
}

#[test]
fn a_window_of_forty_columns_gets_lines_that_fit() {
    let server = Server::start();
    let naws = b"\xff\xfb\x1f\xff\xfa\x1f\x00\x28\x00\x18\xff\xf0\r\n";
    for (name, opening) in [("Ann", &naws[..]), ("Bob", b"/width 40\r\n")] {
        let mut client = server.text();
        client.until("Your name: ");
        client.send_bytes(opening);
        client.until("Your name: ");
        let mut shown = client.ask(name, "your choice: ");
        shown += &client.ask("/help erudite", "your choice: ");
        shown += &client.ask("/play keyboard here=Cy", "your letter: ");
        let widest = shown.lines().map(str::len).max().unwrap();
        assert!((36..=40).contains(&widest), "{shown}");
    }
}

fn answer_in_cp866(client: &mut TextClient, awaited: &str) {
    client.send_bytes(IBM866.encode("да\r\n").0);
    client.until_bytes(&IBM866.encode(awaited).0);
}

#[test]
fn a_cp866_console_is_asked_at_a_russian_table_and_again_after_its_code() {
    let server = Server::start();
    let mut console = server.text();
    console.ask("Ann", "Your code is ");
    let code = console.until(".");
    assert_has(&console.ask("/play keyboard lang=ru here=Bob", "your letter: "), "answer da: ");
    answer_in_cp866(&mut console, "Й");
    drop(console);

    let mut console = server.text();
    console.ask("/lang ru", "da: ");
    assert_plain(&console.ask(code.trim_end_matches('.'), "\nda: "));
    answer_in_cp866(&mut console, "ваша буква: ");
}

#[test]
fn a_web_pages_request_and_a_crawler_take_no_name() {
    let server = Server::start();
    let mut ann = named(&server, "Ann");
    let post = "POST / HTTP/1.1\r\nHost: localhost\r\n\r\nWebby\r\n/say hello";
    for opening in [post, "MSSP-REQUEST", "SSH-2.0-OpenSSH_9.2"] {
        let mut stranger = server.text();
        stranger.send(opening);
        let shown = stranger.until_closed();
        assert_has(shown.lines().last().unwrap(), "This port of Wordhall is for telnet");
        assert!(!shown.contains("Hello"), "{shown}");
    }
    let seen = ann.ask("/who", "your choice: ");
    assert!(seen.contains("Connected: 1") && !seen.contains("hello"), "{seen}");
}
