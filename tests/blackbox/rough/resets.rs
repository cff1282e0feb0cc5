//! A connection that is reset at each moment of a script.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::scene::Scene;
use crate::harness::{Server, reset_on_close};

/// A game, with its middle in an order that depends on the seed. It has no skip,
/// which the bot could follow with its own and so end the game unseen.
fn script(seed: u64) -> Vec<&'static str> {
    let mut middle = ["qqq", "zzz", "/hint", "/add zzq", "/say hello", "/board"];
    middle.shuffle(&mut StdRng::seed_from_u64(seed));
    let opening = ["/play keyboard", "/leave", "/play erudite bots=easy"];
    [&opening[..], &middle[..3], &["/leave", "/review"]].concat()
}

/// Resets after the lines and the unanswered bytes. The player can come back,
/// and still has the seat that they were told of.
fn reset(server: &Server, name: &str, lines: &[&str], unanswered: &str) {
    let mut client = server.player(name);
    for line in lines {
        client.send(line);
    }
    client.wire.send_bytes(unanswered);
    reset_on_close(&client.wire.stream);
    let (code, state) = (client.code.clone(), client.state.clone());
    drop(client);

    let mut back = server.player(&code);
    assert_eq!(back.name, name);
    if state["over"] == false && unanswered != "/leave\n" {
        assert_eq!(back.board()["game"], state["game"]);
    }
    back.send("/leave");
    back.ok("/quit");
}

#[test]
fn a_reset_within_and_after_every_line() {
    Scene::new().endure(|server, round| {
        let script = script(round as u64);
        for (done, line) in script.iter().enumerate() {
            let name = |moment| format!("{moment}-{round}-{done}");
            let (half, whole) = (&line[..line.len() / 2], format!("{line}\n"));
            reset(server, &name("Within"), &script[..done], half);
            reset(server, &name("After"), &script[..done], &whole);
        }
    });
}

#[test]
fn resets_before_a_name_is_taken() {
    let opening = b"\xff\xfd\x03/mode json\r\n/lang ru\r\n";
    Scene::new().endure(|server, _| {
        for sent in (0..=opening.len()).cycle().take(300) {
            let mut client = server.text();
            if sent > 0 {
                client.until("Wordhall");
                client.send_bytes(&opening[..sent]);
            }
            reset_on_close(&client.stream);
        }
    });
}
