//! Play by lines, through the real programs.

use std::fs::{self, File};
use std::process::Command;

use encoding_rs::{Encoding, IBM866, KOI8_R, WINDOWS_1251};

use super::games::play_all;
use super::terminal::{BUSYBOX, PLINK, TELNET, Terminal, words};
use super::{ALPHABET, Console, assert_has, assert_plain};
use crate::harness::{JsonClient, Outcome, Server};

/// All three games in English, then every Russian letter there and back, and a Russian game.
fn plays(command: &str) {
    let server = Server::start();
    play_all(&mut Terminal::open(command, &server));

    let mut listener = server.player("Cy");
    let mut terminal = Terminal::open(command, &server);
    terminal.ask("/lang ru", "da: ");
    terminal.ask("да", "Ваше имя");
    terminal.ask("Ниx\x7fна", "Нина, ваш выбор: ");
    says_every_letter(&mut terminal, &mut listener);
    terminal.ask("/играть клавиатура here=Борис", "Нина, ваша буква: ");
    for letter in ["р", "о", "т"] {
        terminal.ask(letter, "ваша буква: ");
    }
    terminal.ask("", "РОТ: 3 буквы");
}

#[track_caller]
fn says_every_letter(terminal: &mut Terminal, listener: &mut JsonClient) {
    for half in ALPHABET.split(' ') {
        terminal.press(format!("/say {half}\r"));
        assert_eq!(listener.event("chat")["text"], half);
        terminal.until(format!(": {half}"));
    }
}

macro_rules! programs {
    ($($test:ident: $command:expr,)*) => {$(
        #[test]
        #[ignore = "needs the client program"]
        fn $test() {
            plays($command);
        }
    )*};
}

programs! {
    inetutils_telnet: TELNET,
    busybox_telnet: BUSYBOX,
    plink: PLINK,
    openbsd_netcat: "nc.openbsd HOST PORT",
    traditional_netcat: "nc.traditional HOST PORT",
    ncat: "ncat HOST PORT",
    socat: "socat - TCP:HOST:PORT",
    telnetlib3_client: "telnetlib3-client HOST PORT",
    telnetlib3_library: "python3 tests/blackbox/clients/telnetlib3_relay.py HOST PORT",
    // Its command has tabs, since spaces part the arguments.
    tintin: "tt++ -e #session\twordhall\tHOST\tPORT",
}

#[test]
#[ignore = "needs OpenBSD netcat"]
fn a_script_piped_through_netcat_gets_plain_ascii() {
    let server = Server::start();
    let script = "Ann\n/help\n/play erudite here=Bob\n/help erudite\nzzz\n\n\n\
        /play keyboard here=Bob\n/help keyboard\nw\ne\nr\ne\n\n/leave\n\
        /play crossword question=1 spell=off\n/help crossword\ntiger\ni\ninjection\nno";
    let path = server.setup.home().join("script");
    fs::write(&path, script).unwrap();
    let mut netcat = Command::new("nc.openbsd");
    netcat.args(words("-N HOST PORT", &server));
    let shown = Outcome::of(netcat.stdin(File::open(path).unwrap())).ok();
    assert_plain(&shown);
    for end in ["Bob wins", "Final score: 4", "Final score: 7", "Goodbye!"] {
        assert_has(&shown, end);
    }
}

#[test]
#[ignore = "needs inetutils telnet"]
fn telnet_is_ready_for_russian_after_naming_utf8() {
    let server = Server::start();
    let (mut listener, mut telnet) = (server.player("Cy"), Terminal::open(TELNET, &server));
    telnet.ask("/lang ru", "da: ");
    telnet.ask("/charset utf-8", "Ваше имя");
    telnet.ask("Нюх", "Нюх, ваш выбор: ");
    says_every_letter(&mut telnet, &mut listener);
}

#[test]
#[ignore = "needs inetutils telnet"]
fn telnet_is_ready_for_a_russian_game_in_english() {
    let server = Server::start();
    let (mut partner, mut telnet) = (server.player("Cy"), Terminal::open(TELNET, &server));
    telnet.ask("Ann", "your choice: ");
    telnet.ask("/play keyboard lang=ru", "Waiting: ");
    partner.ok("/play keyboard lang=ru");
    telnet.until("Ann, your letter: ");
    telnet.ask("Н", "Ann pressed Н");
    says_every_letter(&mut telnet, &mut partner);
}

#[test]
#[ignore = "needs inetutils telnet"]
fn telnet_carries_every_letter_in_the_one_byte_sets() {
    let server = Server::start();
    let mut listener = server.player("Cy");
    let sets: [&Encoding; 3] = [IBM866, WINDOWS_1251, KOI8_R];
    for (set, name) in sets.into_iter().zip(["Ann", "Bob", "Di"]) {
        let mut telnet = Terminal::open(TELNET, &server);
        telnet.ask("/lang ru", "da: ");
        telnet.press(set.encode(&format!("да\r{name}\r")).0);
        telnet.until(set.encode("ваш выбор: ").0);
        if set == IBM866 {
            // The first capitals that it loses give the program away.
            telnet.press(set.encode("/say ГОСТЬ\r").0);
            telnet.until(set.encode("ещё раз").0);
        }
        telnet.press(set.encode(&format!("/say {ALPHABET}\r")).0);
        assert_eq!(listener.event("chat")["text"], ALPHABET);
    }
}

#[test]
#[ignore = "needs inetutils telnet"]
fn in_telnet_ctrl_c_freezes_nothing_and_ctrl_d_quits() {
    let server = Server::start();
    let mut telnet = Terminal::open(TELNET, &server);
    telnet.ask("Ann", "your choice: ");
    for _ in 0..2 {
        telnet.press("\x03");
        assert_has(&telnet.until("your choice: "), "type /quit");
        telnet.ask("/check cat", "CAT is a valid word");
        telnet.until("your choice: ");
    }
    telnet.press("\x04");
    telnet.until("Goodbye!");
    telnet.until("Connection closed");
}
