//! When the hall's owner is told to send.

use super::rig::Rig;
use crate::hall::{Effect, PAGES_AT_ONCE};

#[test]
fn a_large_commit_is_sent_a_few_whole_pages_at_a_time() {
    let mut rig = Rig::new();
    let tables = Vec::from_iter((0..PAGES_AT_ONCE).map(|number| {
        let names = [format!("Ann{number}"), format!("Bob{number}")];
        rig.table(names.each_ref().map(String::as_str), "erudite")
    }));
    tables.iter().for_each(|[mover, _]| rig.hall.receive(*mover, b"zzz\n"));
    rig.take_effects();
    let batch = rig.hall.take_batch(rig.now).unwrap();
    rig.hall.committed(rig.store.commit(&batch).unwrap(), rig.now);

    let (mut pages, mut most_waiting) = (Vec::new(), 0);
    while let Some(Effect::Send(conn)) = rig.hall.poll_effect(rig.now) {
        let waiting = tables.iter().flatten().filter(|conn| !rig.hall.output(**conn).is_empty());
        most_waiting = most_waiting.max(waiting.count());
        let page = String::from_utf8_lossy(rig.hall.output(conn)).into_owned();
        rig.hall.sent(conn, page.len());
        pages.push(page);
    }
    assert_eq!((pages.len(), most_waiting), (2 * tables.len(), PAGES_AT_ONCE));
    assert!(pages.iter().all(|page| page.contains(r#""move""#) && page.contains(r#""state""#)));
}

#[test]
fn only_chat_is_left_to_gather() {
    let mut rig = Rig::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.player(name));
    rig.hall.receive(ann, b"/say hello\n");
    let (mut sent, mut left) = (Vec::new(), Vec::new());
    while let Some(effect) = rig.hall.poll_effect(rig.now) {
        match effect {
            Effect::Send(conn) if !rig.hall.output(conn).is_empty() => sent.push(conn),
            Effect::Chat(conn) => left.push(conn),
            _ => {}
        }
    }
    assert_eq!((sent, left), (vec![ann], vec![bob]));
}
