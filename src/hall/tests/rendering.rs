//! A panic in rendering an event ends as little as it can.

use super::rig::Rig;
use crate::guard::{EXPECTS_PANICS, PLANTED};

fn plant(place: &'static str) {
    EXPECTS_PANICS.set(true);
    PLANTED.set(Some(place));
}

#[test]
fn in_a_game_it_ends_that_game_and_no_connection() {
    let mut rig = Rig::new();
    let [ann, bob] = rig.table(["Ann", "Bob"], "erudite");
    let [cat, _] = rig.table(["Cat", "Dan"], "erudite");
    plant("game's screen");
    rig.send(ann, "/board\n");
    rig.events(bob).get("game_broken");
    rig.events(ann).get("game_broken");
    assert_eq!(rig.ok(ann, "/tables").get("tables")["total"], 1);
    rig.ok(cat, "zzz");
}

#[test]
fn elsewhere_it_ends_that_connection_and_keeps_the_seat() {
    let mut rig = Rig::new();
    let [ann, bob] = rig.table(["Ann", "Bob"], "erudite");
    plant("other screen");
    rig.send(bob, "/who\n");
    assert!(!rig.is_open(bob));
    let state = rig.ok(ann, "zzz").get("state").clone();
    assert_eq!(state["over"], false);
    assert_eq!(state["players"][1]["away"], true);
}
