//! Playing over the WebSocket.

use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Site, next_line};

#[test]
fn it_starts_in_html_and_a_message_is_one_line() {
    let site = Site::start();
    let mut ann = site.socket();
    assert!(ann.until("").starts_with('<'));
    let mut ann = ann.in_json();
    assert_eq!(ann.ask("Ann", "welcome")["name"], "Ann");
    for word in ["cat", "ёжик", "dog"] {
        ann.send(&format!("/check {word}"));
    }
    assert_eq!([(); 3].map(|()| ann.event("word")["word"].clone()), ["CAT", "ЕЖИК", "DOG"]);
}

#[test]
fn a_browser_plays_a_telnet_player_to_the_end() {
    let site = Site::start();
    let (mut ann, mut bob) = (site.player("Ann"), site.server.player("Bob"));
    ann.ask("/play erudite", "ok");
    bob.ok("/play erudite");
    let mut state = ann.event("state");
    while state["over"] == false {
        if state["turn"] == "Ann" {
            ann.send(&next_line(&state));
        } else {
            bob.ok(&next_line(&state));
        }
        state = ann.event("state");
    }
    assert_eq!(bob.state_where(|state| state["over"] == true)["players"], state["players"]);
    assert!(state["players"].as_array().unwrap().iter().all(|player| player["score"] != 0));
}

#[test]
fn heartbeats_and_pings_are_answered_and_are_no_lines() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    ann.0.send(Message::binary("")).unwrap();
    assert_eq!(ann.0.read().unwrap(), Message::binary(""));
    ann.0.send(Message::Ping("hello".into())).unwrap();
    assert_eq!(ann.0.read().unwrap(), Message::Pong("hello".into()));
}

#[test]
fn closing_the_tab_keeps_the_seat() {
    let site = Site::start();
    let mut ann = site.socket().in_json();
    let code = ann.ask("Ann", "welcome")["code"].clone();
    ann.ask("/play erudite", "waiting");
    let mut bob = site.server.player("Bob");
    bob.ok("/play erudite");
    ann.0.close(None).unwrap();
    assert_eq!(ann.close_code(), None);
    bob.notice("away");
    assert_eq!(site.socket().in_json().ask(code.as_str().unwrap(), "state")["turn"], "Ann");
}

#[test]
fn a_stop_says_goodbye_and_closes_in_good_order() {
    let mut site = Site::start();
    let mut ann = site.player("Ann");
    site.server.stop();
    assert_eq!(ann.event("bye")["reason"], "shutdown");
    assert_eq!(ann.close_code(), Some(1000));
}

#[cfg(target_os = "linux")]
#[test]
fn systemd_passes_the_port_by_name_and_is_given_no_websocket_to_keep() {
    use crate::harness::{Manager, Setup};
    let (systemd, server) = Manager::start_with_page(Setup::new());
    let mut site = Site::of(server);
    let mut ann = site.player("Ann");
    let mut bob = site.server.player("Bob");
    systemd.heard.wait_for("FDSTORE=1");
    site.server.stop();
    assert_eq!(ann.close_code(), Some(1000));
    assert_eq!(systemd.stored().len(), 1);
    systemd.start_again(&mut site.server);
    bob.ok("/who");
    assert!(site.get("/").starts_with("HTTP/1.1 200"));
}
