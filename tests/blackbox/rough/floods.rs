//! Too many of a thing that is fine in itself.

use std::thread;

use super::scene::{NO_RATE_LIMIT, Scene};
use super::sockets::{Events, fill, shrink_window};
use crate::harness::Server;

#[test]
fn yes_piped_to_netcat_is_told_once_and_slowed() {
    let scene = Scene::new();
    let mut client = scene.server.player("Yes");
    scene.endure(|_, round| {
        fill(&client.wire.stream, b"y\n");
        if round == 0 {
            client.notice("slow_down");
        }
        for _ in 0..3 {
            assert!(client.try_answer().unwrap().events.is_empty());
        }
    });
}

#[test]
fn a_flood_of_lines_with_no_rate_limit() {
    let script = format!("Flood\n{}", "y\n/who\n/tables\n\n/nonsense\n".repeat(300));
    Scene::with_config(NO_RATE_LIMIT).endure(|server, _| {
        assert_eq!(Events::of(server, &script).count("who"), 300);
    });
}

#[test]
fn a_flood_of_chat_cuts_off_no_reader() {
    const TALKERS: usize = 3;
    const LINES: usize = 150;
    let scene = Scene::new();
    let mut reader = scene.server.player("Reader");
    shrink_window(&reader.wire.stream);
    let chat = format!("/say {}\n", "7".repeat(900)).repeat(LINES);
    scene.endure(|server, _| {
        for _ in 0..TALKERS {
            assert_eq!(Events::of(server, &format!("Talker\n{chat}")).count("error"), 0);
        }
        let events = reader.ok("/who").events;
        let heard = events.iter().filter(|e| e["event"] == "chat").count();
        assert!((1..TALKERS * LINES).contains(&heard), "{heard}");
    });
}

#[test]
fn a_flood_of_new_tables() {
    let script = format!("Host\n{}", "/play erudite\n/leave\n".repeat(90));
    Scene::new().endure(|server, _| {
        for _ in 0..4 {
            assert_eq!(Events::of(server, &script).count("error"), 0);
        }
    });
}

/// Forty visitors each take a name, send the line and hang up. Returns how many
/// of them were stopped by a limit.
fn visitors(server: &Server, round: usize, line: &str) -> usize {
    let script = |visitor| format!("V-{round}-{visitor}\n{line}\n");
    (0..40).map(|visitor| Events::of(server, &script(visitor)).count("limit_reached")).sum()
}

/// The limit must be reached in the warm-up, and then hold.
fn stopped_by_limit(scene: Scene, line: &str) {
    scene.endure(|server, round| {
        let stopped = visitors(server, round, line);
        assert!(if round == 0 { stopped < 40 } else { stopped > 20 }, "{stopped}");
    });
}

#[test]
fn a_flood_of_abandoned_games() {
    Scene::with_config("[limits]\ngames = 30").endure(|server, round| {
        assert_eq!(visitors(server, round, "/play crossword"), 0);
    });
}

#[test]
fn a_flood_of_classes() {
    stopped_by_limit(Scene::with_config("[limits]\nclasses_per_hour = 30"), "/class new");
}

#[test]
fn a_flood_of_kept_names() {
    stopped_by_limit(Scene::with_config("[limits]\nkept_names_per_hour = 30"), "/keep");
}

#[test]
fn a_flood_of_guests() {
    Scene::new().endure(|server, round| assert_eq!(visitors(server, round, "/who"), 0));
}

#[test]
fn a_flood_of_renamings() {
    Scene::new().endure(|server, round| {
        let script = String::from_iter((0..190).map(|n| format!("/name N-{round}-{n}\n")));
        assert_eq!(Events::of(server, &script).count("error"), 0);
    });
}

/// Three clients at once each send the opening, and then the line many times.
/// Each line must bring the event.
fn costly(opening: &str, line: &str, times: usize, event: &str) {
    let script = format!("{opening}{}/leave\n", line.repeat(times));
    Scene::with_config(NO_RATE_LIMIT).endure(|server, _| {
        thread::scope(|scope| {
            for name in ["Cy", "Di", "Ed"] {
                let script = format!("{name}\n{script}");
                scope.spawn(move || assert!(Events::of(server, &script).count(event) >= times));
            }
        });
    });
}

#[test]
fn a_flood_of_hints() {
    costly("/play erudite bots=easy\n", "/hint\n", 20, "hint");
}

#[test]
fn a_flood_of_anagrams() {
    costly("", "/anagram relations\n", 10, "anagrams");
}

#[test]
fn a_flood_of_reviews() {
    costly("/play erudite here=Twin\n/skip\n/skip\n", "/review\n", 10, "review");
}

#[test]
fn a_flood_of_expert_bots() {
    costly("", "/play erudite bots=expert\n/skip\n/leave\n", 1, "expert-bot");
}
