//! A class and the rest of the server see nothing of each other.

use serde_json::Value;

use super::{Class, list, names, news};
use crate::harness::Server;

#[test]
fn outsiders_and_other_classes_see_nothing_of_a_class() {
    let server = Server::start();
    let (mut class, other) = (Class::open(&server), Class::open(&server));
    let mut outsiders = [server.player("Eve"), other.enter(server.json(), "Fay"), other.teacher];
    outsiders.iter_mut().for_each(|client| drop(news(client)));

    let [mut ann, mut bob] = class.pupils(&server, ["Ann", "Bob"]);
    for command in ["chat on", "say Good morning", "pair Ann Bob"] {
        class.command(command);
    }
    ann.ok("/say hello");
    class.command("start erudite");
    let finished = ann.board()["game"].clone();
    ann.play();
    class.command("stop");
    let running = ann.ok("/play crossword").event("state")["game"].clone();
    let waiting = bob.ok("/play erudite table=ours").event("waiting")["table"].clone();

    for outsider in &mut outsiders {
        assert_eq!(news(outsider), [] as [Value; 0]);
        let who = outsider.ok("/who");
        let present = names(&who.event("who")["items"]);
        assert!(present == ["Eve"] || present == ["Fay", "Teacher"], "{present:?}");
        assert_eq!(outsider.ok("/tables").event("tables")["total"], 0);
        for (line, refusal) in [
            (format!("/watch {running}"), "no_such_table"),
            (format!("/watch {finished}"), "no_such_table"),
            (format!("/join {waiting}"), "no_such_table"),
            ("/join ours".to_owned(), "no_such_table"),
            (format!("/replay {finished}"), "no_such_game"),
            (format!("/review {finished}"), "no_such_game"),
            ("/stats Ann".to_owned(), "no_such_player"),
        ] {
            assert_eq!(outsider.refused(&line), refusal, "{line}");
        }
        let own = outsider.ok("/play erudite table=ours");
        assert_ne!(own.event("waiting")["table"], waiting);
        outsider.ok("/leave");
    }
    let top = outsiders[0].ok("/top erudite");
    for records in ["scores", "words", "ratings"] {
        assert!(list(&top.event("top")[records]).is_empty(), "{top:?}");
    }
}

#[test]
fn pupils_see_and_hear_only_their_own_class() {
    let server = Server::start();
    let [mut ann] = Class::open(&server).pupils(&server, ["Ann"]);
    let mut eve = server.player("Eve");
    eve.ok("/keep");
    eve.ok("/say hello");
    let finished = eve.ok("/play crossword").event("state")["game"].clone();
    eve.ok("/leave");
    let waiting = eve.ok("/play erudite").event("waiting")["table"].clone();

    assert_eq!(news(&mut ann), [] as [Value; 0]);
    assert!(!names(&ann.ok("/who").event("who")["items"]).contains(&"Eve"));
    assert_eq!(ann.ok("/tables").event("tables")["total"], 0);
    assert_eq!(ann.refused(&format!("/join {waiting}")), "no_such_table");
    assert_eq!(ann.refused(&format!("/replay {finished}")), "no_such_game");
    assert_eq!(ann.refused("/stats Eve"), "no_such_player");
    assert_eq!(ann.refused("/top"), "not_for_class");
    assert_ne!(ann.ok("/play erudite").event("waiting")["table"], waiting);
}
