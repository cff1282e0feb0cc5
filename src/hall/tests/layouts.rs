//! Every screen in a narrow window, and in the plain layout.

use unicode_width::UnicodeWidthStr;

use super::rig::Rig;
use crate::ids::ConnId;
use crate::protocol::COMMANDS;
use crate::words::Language;

/// What one reader's terminal showed, with what they typed.
struct Reader {
    conn: ConnId,
    shown: String,
}

impl Reader {
    /// Makes the settings unseen, and then types a name or a code.
    fn enter(rig: &mut Rig, language: Language, setting: &str, name: &str) -> Reader {
        let conn = rig.connect();
        for line in [setting, "/charset utf-8", &format!("/lang {}", language.code())] {
            rig.type_line(conn, line);
        }
        if language == Language::Ru {
            rig.type_line(conn, "да");
        }
        let mut reader = Reader { conn, shown: String::new() };
        reader.types(rig, &[name]);
        reader
    }

    /// Returns the answer to the last line. A typed line is marked, since the server didn't wrap it.
    fn types(&mut self, rig: &mut Rig, lines: &[&str]) -> String {
        let mut answer = String::new();
        for line in lines {
            self.shown += &rig.text(self.conn);
            answer = rig.type_line(self.conn, line);
            self.shown += &format!("{TYPED}{line}\n{answer}");
        }
        answer
    }

    /// Without the empty lines that scroll a word away.
    fn finish(mut self, rig: &mut Rig) -> String {
        self.shown += &rig.text(self.conn);
        while self.shown.contains("\n\n\n\n") {
            self.shown = self.shown.replace("\n\n\n\n", "\n\n\n");
        }
        self.shown
    }
}

const TYPED: char = '«';

fn names(language: Language) -> [&'static str; 3] {
    match language {
        Language::En => ["Ann", "Bob", "Bartholomew-John"],
        Language::Ru => ["Аня", "Борис", "Александра-Мария"],
    }
}

fn rig() -> Rig {
    Rig::with(|config| config.limits.lines_per_second = 0)
}

/// A few moves of each game, and what there is to look up afterwards.
fn games(language: Language, setting: &str) -> String {
    let mut rig = rig();
    let [own, _, friend] = names(language);
    let (word, keys, answer) = match language {
        Language::En => ("stone", ["w", "e", "t", "r", "e"], ["5", "t", "iger", "i", "injection"]),
        Language::Ru => ("корона", ["р", "о", "й", "т", "ь"], ["4", "т", "игр", "р", "корона"]),
    };
    let mut reader = Reader::enter(&mut rig, language, setting, own);
    let play = |game: &str| format!("/play {game} here={friend}");
    reader.types(&mut rig, &["/help", &play("erudite clock=60"), word, "", "/board", "/leave"]);
    reader.types(&mut rig, &["/review", &play("keyboard")]);
    reader.types(&mut rig, &keys);
    reader.types(&mut rig, &["", "/leave", "/play crossword question=1"]);
    reader.types(&mut rig, &answer);
    reader.types(&mut rig, &["/leave", "/play spelling ask=gaps", word, "/leave", "/history"]);
    reader.types(&mut rig, &["/stats", "/who", &format!("/anagram {word}")]);
    reader.finish(&mut rig)
}

/// A teacher's screens through two rounds, and the projector's.
fn class(language: Language, setting: &str) -> String {
    let mut rig = rig();
    let [own, others @ ..] = names(language);
    let mut teacher = Reader::enter(&mut rig, language, setting, own);
    let opened = teacher.types(&mut rig, &["/class new"]);
    let code = opened.split(|c: char| !c.is_ascii_digit()).find(|code| code.len() == 6).unwrap();
    let pupils = others.map(|name| rig.player(name));
    for pupil in pupils {
        rig.ok(pupil, &format!("/class join {code}"));
    }
    teacher.types(&mut rig, &["/class start erudite minutes=10", "/tables", "/class stop"]);
    let entry = match language {
        Language::En => "environment - all that is around us",
        Language::Ru => "достопримечательность - то, что стоит посмотреть",
    };
    teacher.types(&mut rig, &["/class words", entry, "/done", "/class start", "1 ask=gaps"]);
    rig.ok(
        pupils[0],
        &entry.split(' ').take(1).flat_map(|word| word.chars().skip(1)).collect::<String>(),
    );
    let shown = teacher.types(&mut rig, &["/class view", "/class screen"]);
    let screen_code = shown.split_whitespace().find(|word| word.matches('-').count() == 3).unwrap();
    let projector = Reader::enter(&mut rig, language, setting, screen_code);
    teacher.types(&mut rig, &["/class stop", "/class summary", "/class progress"]);
    teacher.types(&mut rig, &[&format!("/class progress {}", others[0]), "/class list"]);
    teacher.types(&mut rig, &["/help class", "/help class more", "/help class start"]);
    teacher.finish(&mut rig) + "\n\n" + &projector.finish(&mut rig)
}

fn help(language: Language, setting: &str) -> String {
    let mut rig = rig();
    let mut reader = Reader::enter(&mut rig, language, setting, names(language)[2]);
    let topics = ["erudite", "keyboard", "crossword", "spelling", "options", "commands"];
    for topic in topics.into_iter().chain(COMMANDS.iter().map(|spec| spec.name)) {
        reader.types(&mut rig, &[&format!("/help {topic}")]);
    }
    reader.types(&mut rig, &["1", "", "3", "/back", "/play erudite players=5", "/tables"]);
    reader.finish(&mut rig)
}

/// The lines that the server wrote, without telnet's request for binary mode.
fn written(shown: &str) -> impl Iterator<Item = &str> {
    shown.lines().filter_map(|line| line.rsplit('\r').next()?.split(TYPED).next())
}

#[test]
fn no_screen_is_wider_than_the_width_in_force() {
    for language in Language::ALL {
        for (columns, layout) in [(20, "normal"), (40, "normal"), (40, "plain"), (67, "normal")] {
            let setting = format!("/width {columns}\n/layout {layout}");
            for visit in [games, class, help] {
                let shown = visit(language, &setting);
                let widest = written(&shown).max_by_key(|line| line.width()).unwrap();
                assert!((columns - 2..=columns).contains(&widest.width()), "{setting}: {widest}");
            }
        }
    }
}

#[test]
fn the_plain_layout_has_no_frames_columns_or_signs() {
    for language in Language::ALL {
        for visit in [games, class, help] {
            for line in written(&visit(language, "/layout plain")).map(str::trim) {
                let is_drawn = ["  ", "+-", "--", "| ", "^", "##"].iter().any(|s| line.contains(s));
                assert!(!is_drawn && !line.starts_with("> "), "{line}");
            }
        }
    }
}

#[test]
fn after_a_move_the_plain_layout_tells_only_what_changed() {
    let mut rig = rig();
    let [mut ann, mut bob] =
        ["Ann", "Bob"].map(|name| Reader::enter(&mut rig, Language::En, "/layout plain", name));
    ann.types(&mut rig, &["/play keyboard"]);
    assert!(bob.types(&mut rig, &["/play keyboard"]).contains("Row 2: A, S, D, F"));
    ann.types(&mut rig, &["q"]);
    let expected = "\n  Ann pressed Q.\n\n  Letters so far: Q.\n  It is your turn, Bob.\n  \
        Allowed next: A, S, W.\nBob, your letter: ";
    assert_eq!(rig.text(bob.conn), expected);
    assert!(!bob.types(&mut rig, &["a"]).contains("Row"));
    assert!(bob.types(&mut rig, &["/board"]).contains("Row 2: A, S, D, F"));
}

#[test]
fn the_width_and_the_layout_outlive_a_restart() {
    let mut rig = rig();
    let mut ann = Reader::enter(&mut rig, Language::En, "/width 30\n/layout plain", "Ann");
    let before = ann.types(&mut rig, &["/play keyboard here=Bob", "/board"]);
    rig.restart(1, true);
    assert_eq!(ann.types(&mut rig, &["/board"]), before);
}

#[test]
fn a_timed_games_board_has_the_time_left() {
    let mut rig = rig();
    let [mut ann, mut bob] =
        ["Ann", "Bob"].map(|name| Reader::enter(&mut rig, Language::En, "/width 80", name));
    ann.types(&mut rig, &["/play erudite clock=60"]);
    bob.types(&mut rig, &["/play erudite clock=60"]);
    rig.wait(18);
    assert!(ann.types(&mut rig, &["/board"]).contains("Time left for this turn: 42 seconds."));
}

#[test]
fn screens_at_forty_columns_and_in_the_plain_layout() {
    for (name, setting) in [("forty", "/width 40"), ("plain", "/layout plain")] {
        for language in Language::ALL {
            let shown = games(language, setting) + "\n\n" + &class(language, setting);
            insta::assert_snapshot!(format!("{name}_{}", language.code()), shown);
        }
    }
}
