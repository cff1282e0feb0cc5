//! Spelling over TCP, with the built-in lists.

use serde_json::json;

use crate::harness::{JsonClient, Server, each, pipe, string, type_in};

/// Plays `ask=cover` to the end, and misspells the first entry once. Gives that entry.
fn play_with_one_slip(player: &mut JsonClient) -> String {
    let first = string(&player.state["shown"]);
    type_in(player, &["", &format!("{first}{first}"), &first]);
    while player.state["over"] == false {
        let entry = string(&player.state["shown"]);
        assert!(!type_in(player, &[""]).to_string().contains(&format!("{entry:?}")));
        assert_eq!(player.ok(&entry).event("move")["move"], "right");
    }
    first
}

#[test]
fn a_whole_game_in_each_language_with_its_review_replay_and_history() {
    let server = Server::start();
    for (name, request) in
        [("Ann", "spelling ask=cover"), ("Аня", "правописание задание=память язык=рус")]
    {
        let [mut player] = server.table([name], request);
        let slipped = play_with_one_slip(&mut player);
        let end = player.board();
        assert_eq!((&end["done"], &end["players"][0]["score"]), (&json!(10), &json!(9)));
        assert_eq!(each(&end["practise"], "word"), json!([slipped]));

        let review = player.ok("/review").event("review").clone();
        assert_eq!((&review["total"], &review["items"][0]["right"]), (&json!(11), &json!(false)));
        assert_eq!(review["totals"], json!([]));
        let replay = player.ok(&format!("/replay {}", end["game"])).event("replay").clone();
        assert_eq!(replay["items"][0]["word"], slipped);
        assert_eq!(player.ok("/history").event("history")["items"][0]["kind"], "spelling");
    }
}

#[test]
fn a_hint_gives_a_letter_and_a_dictation_needs_a_round() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    assert_eq!(ann.refused("/play spelling ask=test"), "rounds_only");
    let gaps = string(&type_in(&mut ann, &["/play spelling ask=gaps level=3"])["shown"]);
    let shown = string(&ann.ok("/hint").event("hint")["shown"]);
    assert_eq!(shown.matches('_').count() + 1, gaps.matches('_').count());
    assert_eq!(ann.state["shown"], shown);
}

#[test]
fn cover_scrolls_the_entry_off_a_plain_terminal_with_no_escape_sequence() {
    let output = pipe(&Server::start(), "Ann\n/play spelling ask=cover\n\n");
    assert!(!output.contains('\x1b'));
    let lines: Vec<&str> = output.lines().collect();
    let look = lines.iter().position(|line| line.contains("Look at it well")).unwrap();
    let entry = lines[look - 2].trim();
    let asked = lines.iter().position(|line| line.contains("from memory")).unwrap();
    assert!(entry.len() > 1 && asked - look > 24, "{output}");
    assert!(!lines[asked - 24..asked].iter().any(|line| line.trim() == entry));
}
