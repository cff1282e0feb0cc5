//! What one visitor may not do to a class or to the rest, and what the teacher can do about it.

use serde_json::json;

use super::class::Class;
use super::rig::{Rig, host};

fn guess(rig: &mut Rig, times: usize) {
    for _ in 0..times {
        let guesser = rig.json_from(host(1));
        assert_eq!(rig.error(guesser, "111111"), "wrong_code");
        rig.hang_up(guesser);
    }
}

#[test]
fn after_many_wrong_codes_a_right_one_only_asks_the_teacher_and_nobody_waits() {
    let mut class = Class::of(&["Ann"]);
    guess(&mut class.rig, 30);
    assert!(class.enter("Bob").1.is_some(), "slips are forgiven");
    guess(&mut class.rig, 400);
    let (cid, code) = class.enter("Cid");
    assert_eq!((code, class.rig.error(cid, "/who")), (None, "awaiting_teacher".to_owned()));
    class.enter("Dee");
    assert_eq!(class.rig.events(class.teacher).count("guesser_knocks"), 1);

    let ann = class.rig.json_from(host(1));
    class.rig.ok(ann, &class.pupils_codes[0]).get("class");
    let elsewhere = class.rig.json_from(host(2));
    class.rig.ok(elsewhere, &class.code);
    class.rig.ok(elsewhere, "Eve").get("class");
    class.command("free Dee");
    class.command("admit");
    assert_eq!(class.view()["unseated"], json!(["Ann", "Bob", "Eve", "Cid"]));
    class.rig.wait(31 * 60);
    assert!(class.enter("Fay").1.is_some());
}

#[test]
fn at_the_limit_an_idle_connection_makes_way_and_a_pupil_or_player_never_does() {
    let mut class = Class::with(&["Ann"], |config| config.limits.connections_per_address = 5);
    let rig = &mut class.rig;
    let player = rig.player("Bob");
    rig.ok(player, "/play crossword");
    let (idle, chatty) = (rig.connect(), rig.connect());
    rig.wait(5);
    rig.type_line(chatty, "/help");
    assert!(rig.try_connect(host(1)).is_ok());
    assert!(!rig.is_open(idle) && rig.text(idle).contains("this connection was idle"));
    assert!(rig.try_connect(host(1)).is_err());
    assert!([class.teacher, class.pupils[0], player, chatty].iter().all(|conn| rig.is_open(*conn)));
}

#[test]
fn on_a_full_server_an_address_at_its_own_limit_displaces_nobody_elsewhere() {
    let mut rig = Rig::with(|config| {
        config.limits.connections = 3;
        config.limits.connections_per_address = 2;
    });
    let idle = rig.try_connect(host(2)).unwrap();
    rig.table(["Ann", "Bob"], "erudite");
    rig.wait(5);
    assert!(rig.try_connect(host(1)).is_err() && rig.is_open(idle));
    assert!(rig.try_connect(host(3)).is_ok() && !rig.is_open(idle));
}

#[test]
fn made_up_names_do_not_take_the_place_of_a_pupil_who_has_practised() {
    let mut class = Class::with(&["Ann"], |config| config.limits.class_size = 2);
    let ann = class.pupils[0];
    for line in ["/play spelling ask=gaps", "wrong", "/leave"] {
        class.rig.ok(ann, line);
    }
    class.rig.hang_up(ann);
    class.rig.restart(0, true);
    class.enter("Fake");
    let another = class.rig.json_from(host(1));
    class.rig.ok(another, &class.code);
    assert_eq!(class.rig.error(another, "Another"), "limit_reached");
    let report = class.rig.ok(class.teacher, "/class progress Ann");
    assert_eq!(report.get("pupil_progress")["answered"], 1);
}

#[test]
fn a_pupil_can_neither_watch_nor_replay_a_teachers_trial_of_the_questions() {
    let mut class = Class::of(&["Ann"]);
    let (teacher, ann) = (class.teacher, class.pupils[0]);
    class.rig.send(teacher, "/class questions\nWho purrs?\tcat\nWho barks?\tdog\n/done\n");
    let game = class.rig.ok(teacher, "/play crossword").get("state")["game"].clone();
    assert_eq!(class.rig.error(ann, &format!("/watch {game}")), "teacher_only");
    class.rig.ok(teacher, "/leave");
    for command in ["replay", "review"] {
        assert_eq!(class.rig.error(ann, &format!("/{command} {game}")), "teacher_only");
    }
    class.rig.ok(teacher, "/play erudite bots=easy");
    class.rig.ok(ann, "/watch Teacher");
}

#[test]
fn a_class_that_was_never_taught_gives_its_quota_and_its_room_back() {
    let mut rig =
        Rig::with(|config| (config.limits.classes_per_hour, config.limits.classes) = (2, 2));
    let pupil = rig.player("Pupil");
    for _ in 0..10 {
        rig.ok(pupil, "/class new");
        rig.ok(pupil, "/class end");
    }
    rig.restart(0, true);
    let teacher = rig.player("Teacher");
    rig.ok(teacher, "/class new");
}

#[test]
fn made_up_pupils_are_removed_at_once_and_their_places_are_free() {
    let mut class = Class::with(&["Ann"], |config| config.limits.class_size = 4);
    for wave in 0..6 {
        class.rig.wait(120);
        (0..3).for_each(|number| assert!(class.enter(&format!("Fake{wave}{number}")).1.is_some()));
        for command in ["start erudite", "stop", "remove since 1"] {
            class.command(command);
        }
        class.rig.restart(0, true);
    }
    class.enter("Bob");
    let standings = class.rig.ok(class.teacher, "/class standings");
    let games = |place: usize| &standings.get("standings")["pupils"][place]["games"];
    assert_eq!([games(0), games(1), games(2)], [&json!(6), &json!(0), &json!(null)]);
}

#[test]
fn a_second_window_gets_no_hint_in_the_rounds_game_unless_the_round_stands_still() {
    let (mut class, _, _) = Class::playing("crossword question=1");
    let [window] = class.rig.table(["Eve"], "crossword question=1");
    assert_eq!(class.rig.error(window, "/hint"), "no_look_ups");
    class.command("pause");
    class.rig.ok(window, "/hint");
    class.command("go");
    class.rig.restart(0, true);
    assert_eq!(class.rig.error(window, "/hint"), "no_look_ups");
    class.rig.hang_up(class.teacher);
    class.rig.ok(window, "/hint");
}

#[test]
fn a_pupil_who_loops_is_one_line_and_a_count() {
    let mut class = Class::of(&["Ann"]);
    let ann = class.pupils[0];
    class.rig.events(class.teacher);
    for _ in 0..20 {
        class.rig.ok(ann, "/class leave");
        class.rig.ok(ann, &class.code);
    }
    class.rig.ok(ann, "/bot");
    (0..20).for_each(|_| drop(class.rig.ok(ann, "/add blorp")));
    let told = class.rig.events(class.teacher);
    assert_eq!(
        (told.0.len(), told.count("pupil_arrived"), told.count("word_requested")),
        (2, 1, 1)
    );
    assert_eq!(class.view()["repeats"], json!([{"name": "Ann", "count": 38}]));
}

#[test]
fn a_muted_pupil_who_loops_is_one_line_too_and_stays_muted() {
    let mut class = Class::of(&["Ann"]);
    let ann = class.pupils[0];
    class.command("mute Ann");
    for _ in 0..20 {
        class.rig.ok(ann, "/class leave");
        class.rig.ok(ann, &class.code);
    }
    assert_eq!(class.rig.events(class.teacher).0.len(), 1);
    assert_eq!(class.view()["muted"], json!(["Ann"]));
}

#[test]
fn a_paste_past_its_limit_is_not_slowed_and_a_person_is_told_once() {
    let mut class = Class::of(&[""; 0]);
    let paste = format!("/class words\n{}", "cat\n".repeat(5600));
    class.rig.send(class.teacher, &paste);
    let told = class.rig.events(class.teacher);
    assert_eq!((told.count("paste_too_long"), told.count("slow_down")), (600, 0));
    class.rig.send(class.teacher, format!("/back\n/mode text\n{paste}"));
    assert_eq!(class.rig.text(class.teacher).matches("The paste is full").count(), 1);
}

#[test]
fn a_name_that_looks_like_another_is_refused() {
    let mut class = Class::of(&["Copa"]);
    class.rig.player("MrsCole");
    class.rig.player("José");
    let conn = class.rig.json_from(host(1));
    assert_eq!(class.rig.error(conn, "MrsC\u{43e}le"), "mixed_alphabets");
    for name in ["MrsCoIe", "Jose"] {
        assert_eq!(class.rig.error(conn, name), "name_taken");
    }
    class.rig.ok(conn, &class.code);
    assert_eq!(class.rig.error(conn, "Сора"), "pupil_present");
}

#[test]
fn stopping_a_round_of_any_size_saves_its_class_once() {
    let records = |size: usize| {
        let mut class = Class::of(&Vec::from_iter((0..size).map(|number| format!("P{number}"))));
        class.command("start spelling");
        class.rig.hall.receive(class.teacher, b"/class stop\n");
        class.rig.take_effects();
        let batch = class.rig.hall.take_batch(class.rig.now).unwrap();
        batch
            .records
            .iter()
            .filter(|record| matches!(record, crate::records::Record::Class(_)))
            .count()
    };
    assert_eq!([records(2), records(40)], [1, 1]);
}
