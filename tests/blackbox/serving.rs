//! Starting, stopping, and the sockets.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use rustix::process::Signal;
use socket2::SockRef;

use crate::harness::{JsonClient, Outcome, Server, Setup, TextClient, reset_on_close, wordhall};

#[test]
fn it_prints_the_command_that_players_type() {
    let server = Server::start();
    server.stdout.wait_for(&format!("telnet 127.0.0.1 {}", server.address.port()));
}

#[test]
fn it_listens_on_each_address_given() {
    let setup = Setup::new();
    let mut command = setup.command();
    command.args(["--listen", "localhost:0"]);
    let server = setup.start_with(command);
    let second = server.stdout.wait_for("listening on ").replace("listening on ", "");
    let _ann = server.player("Ann");
    let mut other = JsonClient::over(TextClient::connect(second.parse().unwrap()));
    assert_eq!(other.refused("Ann"), "name_taken");
}

#[test]
fn a_busy_port_or_a_bad_configuration_gets_one_line() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let busy = Outcome::of(Setup::new().command().args(["--listen", &address])).failure();
    assert!(busy.contains(&address) && busy.contains("in use"), "{busy}");

    let misspelt = Outcome::of(&mut Setup::new().config("\nlanguge = 'ru'").command()).failure();
    assert!(misspelt.contains("line 2") && misspelt.contains("`language`"), "{misspelt}");
    assert_eq!(misspelt.lines().count(), 1, "{misspelt}");
}

#[test]
fn the_data_directory_is_the_services_or_else_the_users() {
    for (variable, inside) in [("STATE_DIRECTORY", ""), ("XDG_DATA_HOME", "wordhall")] {
        let setup = Setup::new();
        // Too long for a socket's address, too.
        let root = setup.home().join("long".repeat(30));
        let mut command = wordhall();
        command.args(["serve", "--listen", "127.0.0.1:0"]).env(variable, &root);
        let _server = setup.start_with(command);
        let data = root.join(inside);
        assert!(data.join("wordhall.db").exists());
        assert_eq!(data.metadata().unwrap().permissions().mode() & 0o777, 0o700);
        Outcome::of(wordhall().args(["admin", "status"]).env(variable, &root)).ok();
    }
}

#[test]
fn both_stop_signals_say_goodbye_to_everyone() {
    for signal in [Signal::INT, Signal::TERM] {
        let mut server = Server::start();
        let [ann, bob] = server.table(["Ann", "Bob"], "erudite");
        let nameless = server.json();
        assert!(server.end(signal).success());
        for mut client in [ann, bob, nameless] {
            assert_eq!(client.event("bye")["reason"], "shutdown");
            assert_eq!(client.wire.until_closed(), "");
        }
    }
}

#[test]
fn a_goodbye_is_not_swallowed_by_unread_input() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.wire.send_bytes(format!("/quit\r\n{}", "more\r\n".repeat(10_000)));
    assert!(ann.wire.until_closed().contains("bye"));
}

#[test]
fn piped_lines_are_answered_after_the_end_of_input() {
    let server = Server::start();
    let mut script = server.text();
    script.send_bytes("Ann\n/check cat\n/check dog");
    script.stream.shutdown(Shutdown::Write).unwrap();
    let output = script.until_closed();
    assert!(output.contains("CAT") && output.contains("DOG"), "{output}");
}

#[test]
fn a_telnet_synch_holds_up_no_line() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    server.while_frozen(|| {
        ann.wire.send_bytes(b"/check cat\r\n\xff");
        SockRef::from(&ann.wire.stream).send_out_of_band(b"\xf2").unwrap();
        ann.wire.send("/check dog");
    });
    assert_eq!(ann.event("word")["word"], "CAT");
    assert_eq!(ann.event("word")["word"], "DOG");
}

#[test]
fn a_move_that_comes_with_a_reset_is_played() {
    let server = Server::start();
    let [mut ann, mut bob] = server.table(["Ann", "Bob"], "erudite");
    server.while_frozen(|| {
        ann.wire.send("zzz");
        reset_on_close(&ann.wire.stream);
        drop(ann);
    });
    bob.notice("away");
    assert_eq!(bob.board()["players"][0]["score"], -3);
}

#[test]
fn input_that_one_read_cannot_hold_is_all_answered() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let line = format!("/check cat{}\n", " ".repeat(500));
    server.while_frozen(|| {
        ann.wire.send_bytes(line.repeat(20) + "/check dog\n");
    });
    let words = Vec::from_iter((0..21).map(|_| ann.event("word")["word"].clone()));
    assert_eq!(words[19..], ["CAT", "DOG"]);
}

#[test]
fn closed_output_streams_do_not_stop_it() {
    let setup = Setup::new();
    let mut command = setup.command();
    command.env("RUST_LOG", "debug").stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    drop(process.stderr.take());
    let mut first = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut first).unwrap();
    let address = first.trim().replace("listening on ", "").parse().unwrap();
    let named = JsonClient::over(TextClient::connect(address)).try_send("Ann");
    rustix::process::kill_process(rustix::process::Pid::from_child(&process), Signal::TERM)
        .unwrap();
    assert!(process.wait().unwrap().success());
    assert!(named.unwrap().is_ok());
}

#[test]
fn clients_past_the_descriptor_limit_are_refused_in_one_line() {
    let setup = Setup::new();
    // The soft limit leaves no room at all, so it must have been raised.
    let command = setup.command_after("ulimit -Sn 32; ulimit -Hn 64");
    let server = setup.start_with(command);
    server.log.wait_for("room for 30 connections");
    let [mut ann, _bob] = server.table(["Ann", "Bob"], "erudite");
    let mut crowd = Vec::from_iter((2..30).map(|_| server.json()));
    for mut late in Vec::from_iter((0..100).map(|_| server.text())) {
        assert_eq!(late.until_closed().lines().count(), 1);
    }
    ann.play();
    server.admin(&["backup", "copy.db"]).ok();
    crowd[0].ok("/quit");
    crowd[0].wire.until_closed();
    server.player("Cy");
}

#[cfg(target_os = "linux")]
#[test]
fn accepting_backs_off_and_recovers() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let server = Server::start();
    let [mut ann, _bob] = server.table(["Ann", "Bob"], "erudite");
    let none = Rlimit { current: Some(0), ..getrlimit(Resource::Nofile) };
    let usual = prlimit(Some(server.pid()), Resource::Nofile, none).unwrap();
    let waiting = server.text();
    server.log.wait_for("cannot accept");
    ann.play();
    prlimit(Some(server.pid()), Resource::Nofile, usual).unwrap();
    JsonClient::over(waiting).ok("Cy");
    assert_eq!(server.log.so_far().matches("cannot accept").count(), 1);
}

#[test]
fn a_flood_starves_no_game() {
    let server = Server::with_config("[limits]\nlines_per_second = 0");
    let [mut ann, mut bob] = server.table(["Ann", "Bob"], "erudite");
    let flooder = server.player("Yes").wire.stream;
    std::thread::scope(|scope| {
        let lines = "/check cat\n".repeat(1000);
        (&flooder).write_all(lines.as_bytes()).unwrap();
        scope.spawn(|| while (&flooder).read(&mut [0; 65_536]).is_ok_and(|count| count > 0) {});
        let mut writer = &flooder;
        scope.spawn(move || while writer.write_all(lines.as_bytes()).is_ok() {});
        let answered = [&mut ann, &mut bob].map(|p| p.try_send("/skip").is_ok_and(|a| a.is_ok()));
        flooder.shutdown(Shutdown::Both).unwrap();
        assert_eq!(answered, [true; 2]);
    });
}
