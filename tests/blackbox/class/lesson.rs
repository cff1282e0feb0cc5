//! One whole lesson, with the spreadsheet checked against what pupils were sent.

use serde_json::{Value, json};

use super::{Class, list, names, news, seat, text};
use crate::harness::{JsonClient, Server, next_line, position};

/// A pupil who keeps every event, across connections.
struct Pupil {
    client: JsonClient,
    seen: Vec<Value>,
}

impl Pupil {
    fn join(class: &Class, server: &Server, name: &str) -> Pupil {
        Pupil { client: class.enter(server.json(), name), seen: Vec::new() }
    }

    #[track_caller]
    fn send(&mut self, line: &str) {
        self.seen.extend(self.client.ok(line).events);
    }

    fn catch_up(&mut self) {
        self.seen.extend(news(&mut self.client));
    }

    fn is_on_turn(&mut self) -> bool {
        self.catch_up();
        let state = &self.client.state;
        state["turn"] == self.client.name && seat(state, &self.client.name)["left"] == false
    }

    /// The lines of the CSV that this pupil could write from memory.
    fn own_results(&self) -> Vec<String> {
        let starts = (0..self.seen.len()).filter(|&i| self.seen[i]["code"] == "round_started");
        starts.map(|i| self.own_result(&self.seen[i..])).collect()
    }

    /// The line for the round that these events begin with.
    fn own_result(&self, events: &[Value]) -> String {
        let name = self.client.name.as_str();
        let started = events.iter().find(|event| event["code"] == "started");
        let game = &started.unwrap()["game"];
        let of_game = |kind| {
            let wanted = move |event: &&Value| event["event"] == kind && event["game"] == *game;
            events.iter().filter(wanted)
        };
        let last = of_game("state").next_back().unwrap();
        let (together, winners) = (last["kind"] == "keyboard", list(&last["winners"]));
        let result = match (winners.contains(&json!(name)), winners.len()) {
            _ if seat(last, name)["left"] == true => "left",
            _ if together => "played",
            (true, 1) => "won",
            (true, _) => "tied",
            (false, _) => "lost",
        };
        let words = |kinds: &[&str]| {
            let own = of_game("move").filter(|event| together || event["player"] == name);
            let wanted = own.filter(|event| kinds.contains(&text(&event["move"])));
            let words: Vec<_> = wanted.filter_map(|event| event["word"].as_str()).collect();
            words.join(" ")
        };
        format!(
            "{name},{},{},{},{result},{},{}",
            events[0]["round"],
            text(&last["kind"]),
            seat(last, name)["score"],
            words(&["word", "right"]),
            words(&["invalid", "unknown", "repeated", "miss"]),
        )
    }
}

/// Goes round the class once. Whoever is on turn sends the line that `choose` gives.
fn go_round(pupils: &mut [Pupil], choose: impl Fn(usize, &Value) -> String) {
    for (number, pupil) in pupils.iter_mut().enumerate() {
        if pupil.is_on_turn() {
            pupil.send(&choose(number, &pupil.client.state));
        }
    }
}

fn play_well(pupils: &mut [Pupil], times: usize) {
    (0..times).for_each(|_| go_round(pupils, |_, state| next_line(state)));
}

fn table_sizes(view: &Value) -> Vec<usize> {
    let tables = list(&view["tables"]).iter();
    let mut sizes: Vec<_> = tables.map(|table| list(&table["players"]).len()).collect();
    sizes.sort_unstable();
    sizes
}

/// Erudite, with misspellings, a latecomer, a pause and a drop-out, whom it returns.
fn first_round(server: &Server, class: &mut Class, pupils: &mut Vec<Pupil>) -> Pupil {
    let view = class.ask("start erudite", "overview");
    assert_eq!(table_sizes(&view), [vec![2; 14], vec![3]].concat());
    go_round(pupils, |number, state| match number % 4 {
        0 => "FREINDSHIP".to_owned(),
        _ => next_line(state),
    });

    let mut latecomer = Pupil::join(class, server, "Late");
    latecomer.send("/bot");
    assert_eq!(class.view()["unseated"], json!(["Late"]));
    pupils.push(latecomer);

    class.command("pause");
    for pupil in pupils.iter_mut() {
        pupil.catch_up();
        assert_eq!(pupil.client.refused("/skip"), "paused");
    }
    class.command("go");
    play_well(pupils, 1);

    let mut drop_out = pupils.remove(7);
    drop_out.send("/leave");
    drop_out.send("/quit");
    play_well(pupils, 1);
    class.command("stop");
    drop_out
}

/// Keyboard Coop, with the server killed in the middle of a word.
fn second_round(server: &mut Server, class: &mut Class, pupils: &mut [Pupil]) {
    let view = class.ask("start keyboard", "overview");
    assert_eq!(table_sizes(&view), [2; 16]);
    assert_eq!(list(&view["absent"]).len(), 1);
    play_well(pupils, 2);
    pupils.iter_mut().for_each(|pupil| pupil.send("/board"));

    server.kill();
    server.start_again();
    class.teacher = server.player(&class.teacher.code);
    for (number, pupil) in pupils.iter_mut().enumerate() {
        let before = position(&pupil.client.state);
        // Every tenth has lost their code.
        if number % 10 == 0 {
            pupil.client = class.enter(server.json(), &pupil.client.name);
            class.command("admit");
        } else {
            pupil.client = server.player(&pupil.client.code);
        }
        pupil.send("/board");
        assert_eq!(position(&pupil.client.state), before);
    }
    play_well(pupils, 8);
    class.command("stop");
}

/// Crossword, which ends by itself when all have had enough.
fn third_round(class: &mut Class, pupils: &mut [Pupil]) {
    class.command("start crossword question=1 spell=off");
    while class.view()["running"] == true {
        go_round(pupils, |number, state| match text(&state["step"]) {
            "answer" if number % 3 == 0 => "LION".to_owned(),
            "answer" => "TIGER".to_owned(),
            "continue" if list(&state["words"]).len() > 1 + number % 3 => "no".to_owned(),
            _ => next_line(state),
        });
    }
}

#[test]
fn the_spreadsheet_of_a_lesson_matches_what_31_pupils_saw() {
    let mut server = Server::start();
    let mut class = Class::open(&server);
    let join = |number| Pupil::join(&class, &server, &format!("Pupil{number:02}"));
    let mut pupils: Vec<_> = (1..=31).map(join).collect();

    let drop_out = first_round(&server, &mut class, &mut pupils);
    second_round(&mut server, &mut class, &mut pupils);
    third_round(&mut class, &mut pupils);

    pupils.iter_mut().for_each(Pupil::catch_up);
    pupils.push(drop_out);
    let mut expected: Vec<_> = pupils.iter().flat_map(Pupil::own_results).collect();
    expected.sort();
    assert_eq!(expected.len(), 3 * 31);
    for sign in [",won,", ",lost,", ",left,", "FREINDSHIP", "WERE", "LION"] {
        assert!(expected.iter().any(|row| row.contains(sign)), "no {sign}");
    }
    assert_eq!(class.results(), expected);
    let file = server.admin(&["export", &class.code]).ok();
    assert_eq!(file.lines().skip(1).collect::<Vec<_>>(), expected);

    let standings = class.ask("standings", "standings");
    assert_eq!(names(&standings["pupils"]).len(), 32);
    for standing in list(&standings["pupils"]) {
        let rows = expected.iter().map(|row| row.split(',').collect::<Vec<_>>());
        let own = rows.filter(|cells| standing["name"] == cells[0]);
        let total: i64 = own.map(|cells| cells[3].parse::<i64>().unwrap()).sum();
        assert_eq!(standing["score"], total, "{standing}");
    }
}
