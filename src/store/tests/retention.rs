use super::*;

fn people_left(store: &Store) -> Vec<i64> {
    store.db.column("SELECT id FROM people ORDER BY id", []).unwrap()
}

#[test]
fn old_guests_go_unless_something_needs_them() {
    let mut store = Store::in_memory(Retention { guest_days: 30, ..Retention::default() });
    write(&mut store, [Record::Table(table(100, &[2]))]);
    store.fold(1).unwrap();
    write(&mut store, (1..=4).map(|id| person(guest(id, "Old"))));
    write(
        &mut store,
        [
            link(1, 4),
            person(PersonRow { kept: true, ..guest(5, "Keeper") }),
            person(PersonRow { class: Some(ClassId(1)), ..guest(6, "Pupil") }),
            person(PersonRow { seen: DAY, ..guest(7, "Recent") }),
        ],
    );
    // More games than one step erases.
    write(&mut store, (1..=9).map(|id| over(game(id, vec![seat(1, "Old", 1)]))));

    settle(&mut store, 30 * DAY);
    assert_eq!(people_left(&store).len(), 7);
    write(&mut store, [Record::Table(table(101, &[3]))]);
    settle(&mut store, 31 * DAY);
    assert_eq!(people_left(&store), [2, 3, 4, 5, 6, 7]);
    for id in 1..=9 {
        assert_eq!(finished(&mut store, id).unwrap().0.seats[0].name, "");
    }
}

#[test]
fn an_expired_guests_name_does_not_stay_in_the_journal() {
    let mut store = Store::in_memory(Retention { guest_days: 30, ..Retention::default() });
    // A game that nobody returns to holds on to the journal's rows.
    let ended = over(game(2, vec![seat(1, "Old", 1)]));
    write(&mut store, [person(guest(1, "Old")), Record::Table(table(1, &[])), ended]);
    settle(&mut store, 31 * DAY);
    let named = "SELECT count(*) FROM journal WHERE entries LIKE '%Old%'";
    assert_eq!(store.db.count(named, []), Ok(0));
}

#[test]
fn past_their_limit_the_guests_seen_longest_ago_go() {
    let mut store = Store::in_memory(Retention { guests: 3, ..Retention::default() });
    let guests = (1..=20).map(|id| PersonRow { seen: -(id as i64), ..guest(id, "Guest") });
    write(&mut store, guests.map(person).chain([link(1, 20)]));
    settle(&mut store, 0);
    assert_eq!(people_left(&store), [1, 2, 20]);
}

#[test]
fn an_unused_class_expires_and_frees_its_members() {
    let retention = Retention { class_days: 180, guest_days: 30, ..Retention::default() };
    let mut store = Store::in_memory(retention);
    for id in 1..=5 {
        let row = ClassRow { in_round: id == 2, ..class(id, if id == 3 { DAY } else { 0 }) };
        let pupil = PersonRow { class: Some(row.id), ..guest(id, "Pupil") };
        write(&mut store, [Record::Class(row), person(pupil)]);
    }
    let class_table = TableRow { class: Some(ClassId(5)), ..table(1, &[]) };
    write(&mut store, [link(1, 4), Record::Table(class_table)]);
    settle(&mut store, 181 * DAY);
    let classes: Vec<i64> = store.db.column("SELECT id FROM classes ORDER BY id", []).unwrap();
    assert_eq!(classes, [2, 3, 4, 5]);
    assert_eq!(people_left(&store), [2, 3, 4, 5]);
}

#[test]
fn the_oldest_games_make_room_in_the_history() {
    let mut store = Store::in_memory(Retention { history_bytes: 35_000, ..Retention::default() });
    write(&mut store, [person(guest(1, "Ann"))]);
    for id in 1..=20 {
        write(&mut store, [step(id, &"x".repeat(10_000)), over(game(id, vec![seat(1, "Ann", 1)]))]);
    }
    settle(&mut store, 0);
    assert_eq!(history(&mut store, 1, 0, 20), (vec![20, 19, 18], 3));
    assert_eq!(finished(&mut store, 17), None);
}

#[test]
fn the_least_wanted_proposals_go_first() {
    let mut store = Store::in_memory(Retention { proposed_words: 2, ..Retention::default() });
    let words = "vlog vlog aa bb cc dd ee ff gg".split(' ');
    write(&mut store, words.map(|text| Record::WordProposed(word(text))));
    settle(&mut store, 0);
    let left = vec![(word("vlog"), 2), (word("gg"), 1)];
    assert_eq!(ask(&mut store, query::Proposals {}.into()), Found::Proposals(left));
}

#[test]
fn an_idle_store_wakes_once_an_hour_and_soon_after_a_change() {
    let mut store = Store::in_memory(Retention::default());
    settle(&mut store, 0);
    assert_eq!(store.upkeep(0).unwrap(), 3600);
    write(&mut store, [person(guest(1, "Ann"))]);
    assert_eq!(store.upkeep(0).unwrap(), 5);
}
