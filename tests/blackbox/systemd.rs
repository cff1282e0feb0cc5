//! The server as a systemd service, and its units.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::process::Command;

use rustix::process::Signal;

use crate::harness::{Manager, Outcome, Server, Setup, next_line, position};

fn service() -> (Manager, Server) {
    Manager::start(Setup::new(), &[])
}

/// Waits until this many more connections are in the store.
fn await_stored(systemd: &Manager, count: usize) {
    (0..count).for_each(|_| drop(systemd.heard.wait_for("FDSTORE=1")));
}

#[test]
fn it_serves_the_port_that_it_is_handed_and_lists_no_interfaces() {
    let (systemd, mut server) = service();
    let port = systemd.port.local_addr().unwrap();
    server.player("Ann");
    server.stop();
    assert_eq!(server.stdout.whole(), format!("listening on {port}"));
    systemd.heard.wait_for("STOPPING=1");
}

#[test]
fn a_game_goes_on_through_a_restart_and_a_kill_on_the_same_connections() {
    let (systemd, mut server) = service();
    let mut players = server.table(["Ann", "Bob"], "erudite");
    await_stored(&systemd, 2);
    for (turn, signal) in [Signal::TERM, Signal::KILL, Signal::TERM].into_iter().enumerate() {
        let before = position(players[turn % 2].play().event("state"));
        server.end(signal);
        systemd.start_again(&mut server);
        for player in &mut players {
            player.notice("restarted");
            assert_eq!(position(&player.event("state")), before);
        }
    }
    players[1].play();
    assert_eq!(systemd.stored().len(), 2);
}

#[test]
fn a_line_typed_while_the_server_is_down_is_played() {
    let (systemd, mut server) = service();
    let [mut ann, _bob] = server.table(["Ann", "Bob"], "erudite");
    await_stored(&systemd, 2);
    server.stop();
    ann.wire.send(&next_line(&ann.state));
    let newcomer = server.text();
    systemd.start_again(&mut server);
    assert_eq!(ann.try_answer().unwrap().event("state")["turn"], "Bob");
    crate::harness::JsonClient::over(newcomer).ok("Cy");
}

#[test]
fn language_and_character_set_outlive_a_kill() {
    let (systemd, mut server) = service();
    let cp866 = |text| encoding_rs::IBM866.encode(text).0;
    let mut olga = server.text();
    olga.send("/lang ru");
    olga.send_bytes(cp866("да\r\nОльга\r\n/check парта\r\n"));
    olga.until_bytes(&cp866("ПАРТА"));
    await_stored(&systemd, 1);

    server.kill();
    systemd.start_again(&mut server);
    olga.until_bytes(&cp866("ервер"));
    olga.send_bytes(cp866("/check урок\r\n"));
    olga.until_bytes(&cp866("УРОК"));
}

#[test]
fn half_a_line_does_not_become_a_move() {
    for signal in [Signal::TERM, Signal::KILL] {
        let (systemd, mut server) = service();
        let [mut ann, mut bob] = server.table(["Ann", "Bob"], "erudite");
        await_stored(&systemd, 2);
        let before = position(&ann.state);
        ann.wire.send_bytes("/board\r\nsto");
        ann.try_answer().unwrap();
        // Commits are in order, so after this one the server has noted the half.
        bob.ok("/code new");

        server.end(signal);
        systemd.start_again(&mut server);
        assert_eq!(ann.refused("rm"), "line_interrupted");
        assert_eq!(position(&ann.board()), before);
        ann.play();
    }
}

#[test]
fn the_lf_of_a_split_line_end_does_not_skip_a_turn() {
    for signal in [Signal::TERM, Signal::KILL] {
        let (systemd, mut server) = service();
        let [mut ann, _bob] = server.table(["Ann", "Bob"], "erudite");
        await_stored(&systemd, 2);
        ann.wire.send_bytes("/board\r");
        ann.try_answer().unwrap();

        server.end(signal);
        systemd.start_again(&mut server);
        ann.wire.send_bytes("\n");
        ann.ok("/who").event("who");
        assert_eq!(ann.board()["turn"], "Ann");
    }
}

#[test]
fn a_connection_leaves_the_store_before_it_is_closed() {
    let (systemd, server) = service();
    let mut names = BTreeSet::new();
    for _ in 0..3 {
        let mut ann = server.player("Ann");
        await_stored(&systemd, 1);
        names.extend(systemd.stored());
        ann.ok("/quit");
        ann.wire.until_closed();
        assert_eq!(systemd.stored(), [""; 0]);
    }
    assert_eq!(names.len(), 3);
}

#[test]
fn a_client_that_left_while_the_server_was_down_is_away() {
    let (systemd, mut server) = service();
    let [mut ann, bob] = server.table(["Ann", "Bob"], "erudite");
    await_stored(&systemd, 2);
    server.stop();
    drop(bob);
    systemd.start_again(&mut server);
    systemd.heard.wait_for("FDSTOREREMOVE=1");
    assert_eq!(ann.board()["players"][1]["away"], true);
}

#[test]
fn those_who_are_not_stored_get_a_goodbye_and_come_back_by_code() {
    let (systemd, mut server) = Manager::start(Setup::new(), &[("FDSTORE", "1")]);
    let [mut ann, mut bob] = server.table(["Ann", "Bob"], "erudite");
    let mut nameless = server.json();
    server.stop();
    for client in [&mut bob, &mut nameless] {
        client.event("bye");
        client.wire.until_closed();
    }
    assert_eq!(systemd.stored().len(), 1);

    systemd.start_again(&mut server);
    ann.notice("restarted");
    assert_eq!(position(&server.player(&bob.code).board()), position(&ann.board()));
}

#[test]
fn a_client_that_never_reads_does_not_spoil_a_restart() {
    let setup = Setup::new().config("[limits]\nlines_per_second = 0");
    let (systemd, mut server) = Manager::start(setup, &[]);
    let [mut ann, _bob] = server.table(["Ann", "Bob"], "erudite");
    let mut deaf = server.player("Deaf");
    await_stored(&systemd, 3);
    // Far more in answers than the sockets' buffers hold.
    deaf.wire.send_bytes("/help\r\n".repeat(2000));
    ann.play();

    server.stop();
    assert!(!server.log.whole().contains("unsaved"));
    systemd.start_again(&mut server);
    assert_eq!(ann.board()["turn"], "Bob");
}

#[test]
fn an_interrupt_hands_nothing_over() {
    let (systemd, mut server) = service();
    let mut ann = server.player("Ann");
    await_stored(&systemd, 1);
    assert!(server.end(Signal::INT).success());
    ann.event("bye");
    assert_eq!(systemd.stored(), [""; 0]);
}

#[test]
fn a_stored_connection_that_the_database_does_not_know_is_closed() {
    let (systemd, mut server) = service();
    let mut ann = server.player("Ann");
    await_stored(&systemd, 1);
    server.stop();
    fs::remove_dir_all(server.setup.data()).unwrap();
    systemd.start_again(&mut server);
    ann.wire.stream.read_to_end(&mut Vec::new()).unwrap();
    assert_eq!(systemd.stored(), [""; 0]);
    server.player("Ann");
}

#[test]
fn the_watchdog_is_fed() {
    let (systemd, _server) = Manager::start(Setup::new(), &[("WATCHDOG_USEC", "30000")]);
    (0..3).for_each(|_| drop(systemd.heard.wait_for("WATCHDOG=1")));
}

#[test]
fn a_reload_takes_what_is_good_and_keeps_what_has_turned_bad() {
    let (systemd, server) = service();
    let reload = |config: &str| {
        fs::write(server.setup.config_path(), config).unwrap();
        server.signal(Signal::HUP);
        assert!(systemd.heard.wait_for("RELOADING=1").contains("MONOTONIC_USEC="));
        systemd.heard.wait_for("READY=1");
    };
    let mut ann = server.player("Ann");
    let mut is_valid = |word| ann.ok(&format!("/check {word}")).event("word")["valid"] == true;
    assert!(is_valid("turnip"));

    server.setup.write("questions/pets.csv", "Who purrs?,cat");
    reload("blocked_words = ['turnip']");
    assert!(!is_valid("turnip"));

    server.setup.write("questions/pets.csv", "");
    reload("blocked_wrods = []");
    server.log.wait_for("line 1: unknown key `blocked_wrods`");
    assert!(!is_valid("turnip"));
    ann.ok("/play crossword questions=pets");
    assert_eq!(ann.state_where(|_| true)["question"], "Who purrs?");
}

#[test]
fn the_sample_configuration_shows_every_key_with_its_default() {
    let sample = include_str!("../../systemd/wordhall.toml");
    let check = |toml: &str| {
        let setup = Setup::new().config(toml);
        Outcome::of(crate::harness::wordhall().arg("check").arg(setup.config_path())).ok()
    };
    let is_setting = |line: &&str| line.starts_with(|c: char| c.is_ascii_lowercase());
    let lines =
        sample.lines().map(|line| line.strip_prefix('#').filter(is_setting).unwrap_or(line));
    let defaults = check("");
    assert_eq!(check(&Vec::from_iter(lines).join("\n")), defaults);
    for entry in defaults.lines() {
        let key = entry.split('\t').next().unwrap().trim_start_matches("limits.");
        assert!(sample.contains(&format!("{key} = ")), "{key} is not in the sample");
        let manual = include_str!("../../docs/operating.md");
        assert!(manual.contains(&format!("| `{key}` |")), "{key} is not in the manual");
    }
}

#[test]
fn the_units_reload_command_needs_no_program_but_the_shell() {
    let (systemd, server) = service();
    let unit = include_str!("../../systemd/wordhall.service");
    let script = unit.lines().find_map(|line| line.strip_prefix("ExecReload=/bin/sh -c "));
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script.unwrap().trim_matches('\'')]).env("PATH", "/nowhere");
    Outcome::of(shell.env("MAINPID", server.pid().as_raw_nonzero().to_string())).ok();
    systemd.heard.wait_for("RELOADING=1");
}

#[test]
#[ignore = "needs systemd-analyze"]
fn the_units_are_valid_and_tightly_confined() {
    let folder = tempfile::tempdir().unwrap();
    let service = include_str!("../../systemd/wordhall.service");
    let program = concat!("ExecStart=", env!("CARGO_BIN_EXE_wordhall"));
    let units = [
        ("wordhall.service", service.replace("ExecStart=wordhall", program)),
        ("wordhall.socket", include_str!("../../systemd/wordhall.socket").into()),
        ("wordhall-web.socket", include_str!("../../systemd/wordhall-web.socket").into()),
    ];
    let paths = units.map(|(name, text)| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    });

    let verified = Outcome::of(Command::new("systemd-analyze").arg("verify").args(&paths));
    assert!(!verified.stderr.contains("wordhall"), "{verified:?}");
    verified.ok();
    // The threshold is in tenths.
    let security = ["security", "--offline=true", "--threshold=5"];
    Outcome::of(Command::new("systemd-analyze").args(security).arg(&paths[0])).ok();
}
