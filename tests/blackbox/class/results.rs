//! Standings, the summary and the exported file.

use std::fs;

use serde_json::json;

use super::{Class, list};
use crate::harness::Server;

#[test]
fn the_exported_file_is_what_excel_expects_in_the_teachers_language() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut olya, _bob] = class.pupils(&server, ["Оля", "Bob"]);
    class.command("pair Оля Bob");
    class.command("start erudite lang=ru");
    for formula in ["=1+1", "+ъъ", "-ъъ", "@ъъ", "ъ;ъ", "ъ\"ъ"] {
        olya.refused(formula);
    }
    olya.ok("жыраф");
    class.command("stop");
    let export = |file: &str, code: &str| {
        server.admin(&["export", code, file]).ok();
        fs::read_to_string(server.setup.home().join(file)).unwrap()
    };
    assert_eq!(
        export("en.csv", &class.code),
        "\u{feff}pupil,round,game,score,result,words,missed\r\n\
         Bob,1,erudite,0,won,,\r\n\
         Оля,1,erudite,-5,lost,,ЖЫРАФ\r\n"
    );

    class.teacher.ok("/lang ru");
    class.view();
    assert_eq!(
        export("ru.csv", &class.code),
        "\u{feff}ученик;раунд;игра;очки;итог;слова;ошибки\r\n\
         Bob;1;эрудит;0;победа;;\r\n\
         Оля;1;эрудит;-5;поражение;;ЖЫРАФ\r\n"
    );
}

#[test]
fn the_summary_ranks_words_by_points_and_misspellings_by_games() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, mut bob, mut cid, mut dee] = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee"]);
    for command in ["pair Ann Bob", "pair Cid Dee", "start erudite"] {
        class.command(command);
    }
    ann.board();
    let best = ann.play().event("move").clone();
    bob.ok("freind");
    cid.ok("freind");
    for _ in 0..3 {
        dee.ok("aaa");
        cid.ok("/skip");
    }
    class.command("stop");
    let summary = class.ask("summary", "summary");
    assert_eq!(
        summary["best"],
        json!([{"name": "Ann", "word": best["word"], "points": best["points"], "game": best["game"]}])
    );
    assert_eq!(
        summary["misspelled"],
        json!([{"word": "FREIND", "meant": "FRIEND", "times": 2}]),
        "AAA is near no word"
    );
}

#[test]
fn standings_add_up_rounds_and_equals_share_a_place() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, _bob, _cid, _dee] = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee"]);
    for _ in 0..2 {
        class.command("pair Ann Bob");
        class.command("start erudite");
        ann.ok("zzz");
        class.command("stop");
    }
    let standings = class.ask("standings", "standings");
    let rows = list(&standings["pupils"]).iter();
    let rows = rows.map(|row| json!([row["place"], row["name"], row["points"], row["score"]]));
    assert_eq!(
        json!(rows.collect::<Vec<_>>()),
        json!([[1, "Bob", 4, 0], [2, "Cid", 0, 0], [2, "Dee", 0, 0], [4, "Ann", 0, -6]])
    );
}
