use super::*;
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
    classes.insert(&mut cx, Class::new(ID, CODE, &teacher, Language::En));
    (classes, cx)
}

#[test]
fn a_change_is_saved_and_a_refused_one_is_not() {
    let (mut classes, mut cx) = with_one_class();
    assert!(classes.try_change(&mut cx, ID, |class| class.fix_table(vec![0])).is_err());
    assert_eq!(cx.out.records, []);
    classes.change(&mut cx, ID, |class| class.enrol(0, Name::trusted("Ann"), PersonId(2)));
    assert!(matches!(&cx.out.records[..], [Record::Class(row)] if row.body.contains("Ann")));
}

#[test]
fn a_knock_is_known_from_both_sides_until_it_stops() {
    let (mut classes, mut cx) = with_one_class();
    let knock = Knock { conn: ConnId(5), pupil: 0 };
    classes.knock(ID, knock.clone());
    assert_eq!(classes.knock_of(ConnId(5)), Some((ID, &knock)));
    assert!(classes.stop_knocking(&mut cx, ConnId(5)));
    assert!(classes.knocks(ID).is_empty() && !classes.stop_knocking(&mut cx, ConnId(5)));
}

#[test]
fn a_class_is_found_by_its_code_only_while_it_is_in_memory() {
    let (mut classes, mut cx) = with_one_class();
    assert_eq!(classes.with_code(CODE), Some(ID));
    classes.remove(&mut cx, ID);
    assert!(classes.with_code(CODE).is_none() && classes.is_empty());
}
