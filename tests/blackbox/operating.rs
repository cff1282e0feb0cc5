//! What operators do to a running server, on purpose or not.

use std::fs;
use std::io::Read;

use rusqlite::Connection;
use rustix::process::Signal;

use crate::harness::{Outcome, Server, Setup};

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_reloads_until_the_terminal_is_gone_and_then_stops() {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let window = openpt(flags).unwrap();
    unlockpt(&window).unwrap();
    let setup = Setup::new();
    let mut command = setup.command();
    command.stdin(ioctl_tiocgptpeer(&window, flags).unwrap());
    let mut server = setup.start_with(command);
    server.signal(Signal::HUP);
    server.log.wait_for("reloaded");
    let mut ann = server.player("Ann");

    drop(window);
    assert!(server.end(Signal::HUP).success());
    assert_eq!(ann.event("bye")["reason"], "shutdown");
}

#[test]
fn a_second_server_names_the_first_and_how_to_stop_it() {
    let mut server = Server::start();
    let mut ann = server.player("Ann");
    let error = Outcome::of(&mut server.setup.command()).failure();
    assert!(error.contains(&format!("process {}", server.pid().as_raw_nonzero())), "{error}");
    assert!(error.contains("wordhall admin"), "{error}");

    assert_eq!(server.admin(&["stop"]).ok(), "stopped\n");
    assert_eq!(ann.event("bye")["reason"], "shutdown");
    assert!(server.wait().success());
    server.start_again();
    server.player(&ann.code);
}

#[test]
fn admin_reload_returns_when_it_is_done_and_reports_a_bad_file() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    fs::write(server.setup.config_path(), "blocked_words = ['turnip']").unwrap();
    server.admin(&["reload"]).ok();
    assert_eq!(ann.ok("/check turnip").event("word")["valid"], false);
    fs::write(server.setup.config_path(), "blocked_wrods = []").unwrap();
    assert!(server.admin(&["reload"]).failure().contains("line 1: unknown key"));
}

#[test]
fn no_move_is_confirmed_while_the_data_is_not_where_the_next_start_would_look() {
    for gone in ["data", "data/wordhall.db", "data/wordhall.db-wal"] {
        let mut server = Server::start();
        let [mut ann, _bob] = server.table(["Ann", "Bob"], "erudite");
        let (path, aside) = (server.setup.home().join(gone), server.setup.home().join("aside"));
        fs::rename(&path, &aside).unwrap();
        ann.wire.send("zzz");
        assert!(server.log.wait_for("cannot save").contains("deleted, moved or replaced"));
        assert_eq!(ann.try_next().unwrap()["code"], "storage_failing");

        fs::rename(&aside, &path).unwrap();
        assert!(ann.try_answer().unwrap().is_ok());
        server.restart();
        assert_eq!(server.player(&ann.code).board()["turn"], "Bob");
    }
}

#[test]
fn a_name_forgotten_during_a_backup_leaves_the_log_soon_after() {
    let server = Server::start();
    let mut bob = server.player("Bob");
    server.player("Zebedee").ok("/keep");
    let backup = Connection::open(server.setup.data().join("wordhall.db")).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM sqlite_schema").unwrap();
    server.admin(&["forget", "Zebedee"]).ok();
    // The store tries to empty its log after one commit and before the next.
    bob.ok("/keep");
    let log = server.setup.data().join("wordhall.db-wal");
    let is_named = || String::from_utf8_lossy(&fs::read(&log).unwrap()).contains("ebedee");
    assert!(is_named());

    backup.execute_batch("COMMIT").unwrap();
    // It also does so between these two queries.
    bob.ok("/history");
    bob.ok("/history");
    assert!(!is_named());
}

#[test]
fn a_goodbye_that_was_not_asked_for_stays_on_the_screen() {
    let server = Server::start();
    let mut ann = server.text();
    ann.ask("Ann", "code");
    let mut bot = server.player("Cy");
    server.admin(&["kick", "Ann"]).ok();
    // A program's connection ends at once, so Ann's would have ended before it.
    server.admin(&["kick", "Cy"]).ok();
    bot.wire.until_closed();
    ann.stream.set_nonblocking(true).unwrap();
    assert!(ann.stream.read_to_end(&mut Vec::new()).is_err(), "it is closed already");
    ann.stream.set_nonblocking(false).unwrap();
    ann.until_closed();
}

#[test]
fn whatever_a_limit_refuses_is_logged_with_its_address() {
    let server = Server::with_config("[limits]\ngames = 1\nconnections = 2\nwrong_codes = 40");
    let (mut ann, mut bob) = (server.player("Ann"), server.player("Bob"));
    ann.ok("/play crossword");
    bob.send("/play crossword");
    let _refused = server.text();
    for _ in 0..41 {
        bob.send("111111");
    }
    for message in [
        r#"a limit refused a command address=127.0.0.1 limit="games""#,
        "a connection was refused address=127.0.0.1",
        "now wait for their teacher address=127.0.0.1",
        "closed for its wrong codes address=127.0.0.1",
    ] {
        server.log.wait_for(message);
    }
}
