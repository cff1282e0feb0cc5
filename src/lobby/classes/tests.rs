use std::time::Duration;

use super::*;
use crate::class::Pupil;
use crate::ids::PersonId;
use crate::lobby::Seeds;
use crate::people::{Code, Name};
use crate::records::Record;
use crate::words::Language;

const ID: ClassId = ClassId(1);
const CODE: ClassCode = ClassCode(123_456);

fn with_one_class() -> (Classes, Context) {
    let (mut classes, mut cx) = (Classes::default(), Context::new(Seeds::default()));
    let code = Code::random(&mut cx.secrets);
    let teacher = Person::new(PersonId(1), Name::trusted("Teacher"), code, None);
    classes.insert(&mut cx, Class::new(ID, CODE, None, &teacher, Language::En));
    (classes, cx)
}

fn ann() -> Name {
    Name::trusted("Ann")
}

#[test]
fn many_changes_are_saved_once_and_a_refused_one_is_not() {
    let (mut classes, mut cx) = with_one_class();
    assert!(classes.try_change(&mut cx, ID, |class| class.fix_table(vec![0])).is_err());
    classes.save_changed(&mut cx);
    assert_eq!(cx.out.records, []);
    classes.change(&mut cx, ID, |class| class.enrol(0, Pupil::named(ann())));
    classes.change(&mut cx, ID, |class| class.settings_mut().chat = true);
    classes.save_changed(&mut cx);
    assert!(matches!(&cx.out.records[..], [Record::Class(row)] if row.body.contains("Ann")));
}

#[test]
fn those_who_ask_for_one_name_get_different_numbers_and_only_a_few_may() {
    let (mut classes, mut cx) = with_one_class();
    let knocked =
        [1, 2, 3, 4, 5, 6].map(|conn| classes.knock(ID, ConnId(conn), ann(), Some(0)).is_ok());
    assert_eq!(knocked, [true, true, true, true, true, false]);
    assert!(classes.stop_knocking(&mut cx, ConnId(2)));
    classes.knock(ID, ConnId(7), ann(), Some(0)).unwrap();
    assert_eq!(classes.knock_of(ConnId(7)).unwrap().1.number, 2);
}

#[test]
fn a_class_stays_in_memory_while_someone_waits_at_it() {
    let (mut classes, mut cx) = with_one_class();
    classes.knock(ID, ConnId(5), ann(), None).unwrap();
    assert!(classes.unload(ID).is_none());
    classes.stop_knocking(&mut cx, ConnId(5));
    assert!(classes.unload(ID).is_some());
    assert!(classes.with_code(CODE).is_none() && classes.is_empty());
}

#[test]
fn what_is_repeated_is_counted_until_it_has_stopped_for_a_minute() {
    let (mut classes, mut cx) = with_one_class();
    classes.change(&mut cx, ID, |class| class.enrol(0, Pupil::named(ann())));
    let at = Duration::from_secs;
    let firsts =
        [0, 50, 100].map(|time| classes.is_first_time(ID, &ann(), Repeat::Arrival, at(time)));
    assert_eq!((firsts, classes.repeats(ID, at(100))[0].count), ([true, false, false], 2));
    assert!(classes.is_first_time(ID, &ann(), Repeat::Arrival, at(160)));
}
