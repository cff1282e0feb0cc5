//! When the hall's owner is told to send.

use super::rig::Rig;
use crate::hall::{Effect, delivery::PAGES_AT_ONCE};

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
            Effect::Wake(conn) => left.push(conn),
            _ => {}
        }
    }
    assert_eq!((sent, left), (vec![ann], vec![bob]));
}

#[test]
fn a_client_with_lines_waiting_does_not_keep_the_thread() {
    let mut rig = Rig::new();
    let ann = rig.player("Ann");
    rig.hall.receive(ann, "/check cat\n".repeat(50).as_bytes());
    while let Some(effect) = rig.hall.poll_effect(rig.now) {
        assert!(matches!(effect, Effect::Wake(conn) if conn == ann));
    }
    assert_eq!(String::from_utf8_lossy(rig.hall.output(ann)).matches("CAT").count(), 1);
}

#[test]
fn broadcasts_that_come_together_are_delivered_one_by_one() {
    let mut rig = Rig::new();
    let everyone = Vec::from_iter((0..20).map(|number| rig.player(&format!("Ann{number}"))));
    everyone.iter().for_each(|conn| rig.hall.receive(*conn, b"/say hello\n"));
    let mut most_due = 0;
    while rig.hall.poll_effect(rig.now).is_some() {
        most_due = most_due.max(rig.hall.gate.passed());
    }
    assert_eq!(most_due, everyone.len() + 1);
    rig.settle();
    assert!(everyone.iter().all(|conn| rig.events(*conn).count("chat") == everyone.len()));
}
