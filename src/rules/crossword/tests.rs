use serde_json::json;

use crate::rules::testing::{Table, deal, line, options, questions};
use crate::rules::{Action, Deal, Kind, Options, Seats, Setup};
use crate::words::testing::{word, work_of};
use crate::words::{Language, Lexicon, Question};

fn table(seats: usize, pairs: &str) -> Table {
    Table::new(Kind::Crossword, seats, Language::En, &format!("question=1 {pairs}"))
}

/// A table whose chain is TIGER, with seat 0 to choose a letter.
fn answered(seats: usize, pairs: &str) -> Table {
    let mut table = table(seats, pairs);
    table.play("5,t,i,g,e,r");
    table
}

#[test]
fn the_classic_example() {
    let mut table = answered(1, "cap=6");
    assert_eq!(table.play("I,Injection")["total"], 7);
    assert_eq!(table.play("yes,N,Nation")["total"], 12);
    table.play("yes,A");
    let refusal = table.type_in("Ant");
    assert_eq!(
        (&refusal["broken"], &refusal["least"]),
        (&json!(["too_short", "no_new_letter"]), &json!(6))
    );
    assert_eq!(table.play("Another")["total"], 17);
    table.play("no");
    assert_eq!(table.state()["words"], json!(["TIGER", "INJECTION", "NATION", "ANOTHER"]));
    assert!(table.game.is_over() && table.winners().is_empty());
}

#[test]
fn without_a_cap_nation_is_too_short() {
    let mut table = answered(1, "");
    table.play("i,injection,y,n");
    assert_eq!(table.type_in("nation")["least"], 9);
}

#[test]
fn the_steps_follow_in_order_and_the_answer_stays_hidden() {
    let mut table = table(1, "");
    for (step, lines) in [
        ("length", "5"),
        ("answer", "t,i,g,e"),
        ("answer", "r"),
        ("letter", "t"),
        ("word", "table"),
        ("continue", "нет"),
    ] {
        let state = table.state();
        assert_eq!((&state["step"], state.get("answer")), (&json!(step), None));
        assert_eq!(state.to_string().contains("TIGER"), !state["word"].is_null());
        table.play(lines);
    }
    assert_eq!(table.state()["answer"], "TIGER");
}

#[test]
fn a_wrong_answer_ends_a_lone_game() {
    let mut table = table(1, "");
    assert_eq!(table.play("3,c,a,t"), json!({"move": "miss", "word": "CAT", "answer": "TIGER"}));
    assert!(table.game.is_over());
}

#[test]
fn any_accepted_spelling_starts_the_chain() {
    let mut table = table(1, "question=2");
    table.play("4,f,a,l,l");
    assert_eq!((&table.state()["word"], table.game.score(0)), (&json!("FALL"), 0));
    let mut russian = Table::new(Kind::Crossword, 1, Language::Ru, "");
    assert_eq!(russian.play("4,Ё,л,к,а")["word"], "ЕЛКА");
}

#[test]
fn rule_1_a_refusal_lists_every_broken_rule() {
    let mut table = answered(1, "dict=on");
    table.play("t,table,y,t");
    for (typed, broken) in [
        ("house", json!(["lacks_letter"])),
        ("tin", json!(["too_short"])),
        ("battle", json!(["no_new_letter"])),
        ("tiger", json!(["repeated"])),
        ("tqqqq", json!(["unknown"])),
        ("lba", json!(["lacks_letter", "too_short", "no_new_letter", "unknown"])),
    ] {
        assert_eq!(table.type_in(typed)["broken"], broken, "{typed}");
    }
}

#[test]
fn rule_2_anything_else_is_refused_and_back_undoes_a_step() {
    let mut table = table(1, "");
    let refuses = |table: &mut Table, texts: &[&str], code| {
        for text in texts {
            assert_eq!(table.type_in(text)["code"], code, "{text}");
        }
    };
    refuses(&mut table, &["0", "33", "five", ""], "bad_length");
    refuses(&mut table, &["help"], "command_meant");
    assert_eq!(table.act(0, Action::Back)["code"], "no_way_back");
    table.play("4,l");
    refuses(&mut table, &["io", ""], "one_letter");
    table.act(0, Action::Back);
    table.play("5,t,i,g,e,r");
    refuses(&mut table, &["z"], "not_in_word");
    table.play("g");
    let turns = table.game.turns();
    table.act(0, Action::Back);
    table.play("t,table");
    refuses(&mut table, &["maybe", ""], "yes_or_no");
    assert_eq!((table.game.score(0), table.game.turns()), (5, turns));
}

#[test]
fn a_turn_cannot_go_back_for_ever() {
    let mut table = answered(1, "");
    for _ in 0..super::MAX_BACKS {
        table.play("t");
        assert_eq!(table.act(0, Action::Back)["move"], "back");
    }
    table.play("t");
    assert_eq!(table.act(0, Action::Back)["code"], "too_many_backs");
    table.play("table,yes,t");
    assert_eq!(table.act(0, Action::Back)["move"], "back");
}

#[test]
fn rule_3_two_more_letters_earn_a_bonus_by_either_scoring() {
    for (typed, classic, by_length) in [("table", 5, 7), ("tables", 5, 8), ("tablets", 7, 14)] {
        let lines = format!("t,{typed}");
        assert_eq!(answered(1, "").play(&lines)["points"], classic);
        assert_eq!(answered(1, "scoring=length").play(&lines)["points"], by_length);
    }
}

#[test]
fn rule_4_leaving_ends_with_the_chain_and_the_score() {
    let mut table = answered(1, "");
    table.play("t,table,y,b");
    table.act(0, Action::Leave);
    assert!(table.game.is_over());
    assert_eq!((&table.state()["words"], table.game.score(0)), (&json!(["TIGER", "TABLE"]), 5));
}

#[test]
fn rule_5_a_missed_question_passes_on_unrevealed() {
    let mut table = table(3, "");
    assert_eq!(table.play("1,x")["answer"], json!(null));
    assert_eq!(table.act(0, line("5"))["code"], "not_your_turn");
    assert_eq!(table.act(1, Action::TimeOut)["answer"], json!(null));
    let mut all_miss = table.game.clone();
    table.play("5,t,i,g,e,r");
    assert_eq!(table.game.turn(), Some(2));

    std::mem::swap(&mut table.game, &mut all_miss);
    assert_eq!(table.act(2, Action::Skip)["answer"], "TIGER");
    assert!(table.game.is_over() && table.winners().is_empty());
}

#[test]
fn rule_5_it_ends_when_all_are_out_or_have_passed() {
    let mut table = answered(3, "");
    table.play("t,tablets,no");
    assert_eq!(table.player(0)["out"], true);
    table.act(1, Action::Skip);
    table.play("t,teacher");
    table.act(2, Action::TimeOut);
    table.act(1, Action::Skip);
    assert_eq!(table.state()["skip_ends"], true);
    table.act(2, Action::Skip);
    assert_eq!(table.winners(), [0]);
}

#[test]
fn one_slow_turn_does_not_end_a_lone_chain() {
    let mut table = answered(1, "");
    table.play("t");
    table.act(0, Action::TimeOut);
    assert_eq!(table.state()["step"], "letter");
}

#[test]
fn bots_are_asked_last_and_a_class_plays_on_after_a_miss() {
    let (lexicon, questions) = (Lexicon::plain(Language::En), questions());
    let deal = Deal { bots: Seats::one(0), questions: &questions[..1], ..deal(3, &lexicon) };
    let mut table = Table::dealt(&Options::defaults(Kind::Crossword, 3, true), &deal);
    for seat in [1, 2, 0] {
        assert_eq!(table.act(seat, Action::Skip)["move"], "miss");
    }
    assert_eq!((&table.state()["word"], table.game.turn()), (&json!("TIGER"), Some(1)));
    table.play("i,injection");
    assert_eq!(table.state()["least"], 6);
}

#[test]
fn dict_is_on_for_company_and_a_blocked_word_is_refused_without_it() {
    assert_eq!(answered(1, "").play("t,tqqqq")["points"], 5);
    for (seats, typed, fault) in [(2, "tqqqq", "unknown"), (1, "bitch", "blocked")] {
        let mut table = answered(seats, "");
        table.play("t");
        assert_eq!(table.type_in(typed)["broken"], json!([fault]));
    }
}

#[test]
fn a_blocked_answer_is_masked_as_it_is_spelled() {
    let mut table = table(2, "");
    table.play("5,f,u,c,k");
    assert_eq!(table.state()["spelled"], "****");
    assert_eq!(table.play("s")["word"], "*****");
}

#[test]
fn spell_off_takes_the_answer_on_one_line() {
    let mut table = table(1, "spell=off");
    assert_eq!(table.state()["step"], "answer");
    assert_eq!(table.act(0, Action::Back)["code"], "no_way_back");
    assert_eq!(table.play("tiger")["move"], "right");
}

#[test]
fn the_question_is_chosen_by_number_or_among_those_not_seen_lately() {
    let (lexicon, questions) = (Lexicon::plain(Language::En), questions());
    let dealt = |pairs, seed, questions, recent: &[u32]| {
        let deal = Deal { seed, questions, recent, ..deal(1, &lexicon) };
        let setup = Setup::deal(&options(Kind::Crossword, 1, pairs), &deal);
        setup.map(|setup| setup.topic().unwrap()).map_err(|refusal| json!(refusal))
    };
    let topics = ["question=1", "question=2", "question=3"]
        .map(|pairs| dealt(pairs, 0, &questions, &[]).unwrap());
    for seed in 0..10 {
        assert_eq!(dealt("", seed, &questions, &topics[..2]), Ok(topics[2]));
        assert!(dealt("", seed, &questions, &topics).is_ok());
    }
    assert_eq!(
        dealt("question=4", 0, &questions, &[]),
        Err(json!({"code": "no_such_question", "most": 3}))
    );
    assert_eq!(dealt("", 0, &questions[1..2], &[]).unwrap_err()["code"], "no_questions");
}

#[test]
fn the_rest_of_the_answer_may_come_on_one_line() {
    for lines in ["5,tiger", "5,t,i,ger", "5,t,tiger"] {
        assert_eq!(table(1, "").play(lines)["move"], "right", "{lines}");
    }
    assert_eq!(table(1, "").play("4,lion")["move"], "miss");
    let mut table = table(1, "");
    table.play("4");
    assert_eq!(table.type_in("tiger"), json!({"code": "one_letter", "left": 4}));
    assert_eq!(table.type_in("help")["code"], "command_meant");
}

#[test]
fn flip_asks_for_a_question_of_one_word_and_choices_are_shown() {
    let question = |text: &str, choices: &[&str]| Question {
        text: text.into(),
        answer: word("cat"),
        also: Vec::new(),
        choices: choices.iter().map(|choice| choice.to_string()).collect(),
    };
    let questions = [question("Who purrs?", &["dog", "cat"]), question("кошка, кот", &[])];
    let open = |language, pairs| {
        let lexicon = Lexicon::plain(language);
        let deal = Deal { questions: &questions, ..deal(1, &lexicon) };
        Table::dealt(&options(Kind::Crossword, 1, pairs), &deal)
    };
    assert_eq!(open(Language::En, "question=1").state()["choices"], json!(["dog", "cat"]));
    let mut table = open(Language::Ru, "flip=on");
    assert_eq!(table.state()["question"], "CAT");
    assert_eq!(table.play("3,кот")["move"], "right");
}

#[test]
fn a_long_set_whose_languages_alternate_has_a_question_at_every_seed() {
    let lexicon = Lexicon::plain(Language::En);
    let english = questions().swap_remove(0);
    let russian = Question { answer: word("кот"), also: Vec::new(), ..english.clone() };
    let questions = Vec::from_iter([english, russian].into_iter().cycle().take(4000));
    for seed in 0..8 {
        let deal = Deal { questions: &questions, seed, ..deal(1, &lexicon) };
        Setup::deal(&options(Kind::Crossword, 1, ""), &deal).unwrap();
    }
}

#[test]
fn choosing_a_question_does_not_read_all_of_a_long_set() {
    let lexicon = Lexicon::plain(Language::En);
    let mut questions = vec![questions().swap_remove(0); 10_000];
    questions[9998].text = "The one".into();
    let deal = Deal { questions: &questions, ..deal(1, &lexicon) };
    let table = Table::dealt(&options(Kind::Crossword, 1, "question=9999"), &deal);
    assert_eq!(table.state()["question"], "The one");
    let recent = [table.setup.topic().unwrap(), super::question::topic(&questions[0])];
    let any = || Setup::deal(&options(Kind::Crossword, 1, ""), &Deal { recent: &recent, ..deal });
    assert!(work_of(any) <= 2001);
}
