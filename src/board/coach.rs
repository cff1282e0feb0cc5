//! Hints, and the review of a game.

use std::iter::once;

use super::page::{Page, args, widest};
use crate::bots::{Hint, ReviewTotal, ReviewTurn, Scored, Spelt};

const GUTTER: usize = 2;
/// With its heading, the notes, five totals and a prompt, this many rows fill a 24-row screen.
const ROWS_UNDER_HEADING: usize = 12;
const HEADINGS: [&str; 6] = [
    "coach-review-number",
    "coach-review-player",
    "coach-review-letters",
    "coach-review-played",
    "coach-review-best",
    "coach-review-common",
];

type Row = [String; HEADINGS.len()];

pub fn hint(page: &mut Page, hint: &Hint) {
    let text = page.describe("coach-hint", "hint", hint);
    page.paragraph(&text);
}

/// A table, or a few lines for each turn where long words make it too wide.
/// `names` are in seat order.
pub fn review(page: &mut Page, turns: &[ReviewTurn], names: &[&str]) {
    if turns.is_empty() {
        return page.say("coach-review-empty", None);
    }
    if turns.iter().any(|turn| turn.spelt.is_some()) {
        return turns.iter().for_each(|turn| answer(page, turn));
    }
    let headings = HEADINGS.map(|id| page.phrase(id, None).into_owned());
    let rows: Vec<Row> = turns.iter().map(|turn| cells(page, turn, names)).collect();
    let table = || once(&headings).chain(&rows);
    let widths: [usize; HEADINGS.len()] =
        std::array::from_fn(|column| widest(table().map(|row| &row[column])));
    if !page.is_plain()
        && widths.iter().map(|columns| GUTTER + columns).sum::<usize>() <= page.width()
    {
        // The last block is a full one, so that the screen ends with a heading in sight.
        for row in
            rows.rchunks(ROWS_UNDER_HEADING).rev().flat_map(|block| once(&headings).chain(block))
        {
            for (cell, columns) in row.iter().zip(widths) {
                page.spaces(GUTTER).left(cell, columns);
            }
            page.end_line();
        }
    } else {
        rows.into_iter().for_each(|row| stacked(page, row));
    }
    if turns.iter().any(|turn| turn.chain.is_some()) {
        page.say("coach-review-chain", None);
    }
    if turns.iter().any(found_best) {
        page.say("coach-review-mark", None);
    }
}

/// What follows the last turn. `names` are in seat order.
pub fn totals(page: &mut Page, totals: &[ReviewTotal], names: &[&str]) {
    for total in totals.iter().filter(|total| total.best > 0) {
        let name = match total.seat {
            Some(seat) => names.get(seat).copied().unwrap_or("?").to_owned(),
            None => names.join(", "),
        };
        let ReviewTotal { points, best, share, .. } = *total;
        let mut line = page
            .phrase("coach-total", args!(name: name, points: points, best: best, share: share))
            .into_owned();
        if let Some(Scored { word, points }) = total.missed {
            line += " ";
            line +=
                &page.phrase("coach-total-missed", args!(word: word.to_string(), points: points));
        }
        page.wrapped("  ", "    ", &line);
    }
}

/// One answer of Spelling.
fn answer(page: &mut Page, turn: &ReviewTurn) {
    let Some(Spelt { entry, wrote, right }) = &turn.spelt else {
        return;
    };
    let id = match right {
        true => "spelling-review-right",
        false if wrote.is_empty() => "spelling-review-blank",
        false if wrote.to_lowercase() == entry.to_lowercase() => "spelling-review-helped",
        false => "spelling-was-written",
    };
    let line = page.phrase(id, args!(word: &**entry, wrote: &**wrote));
    page.wrapped(&format!("  {:>3}. ", turn.number), "       ", &line);
}

fn cells(page: &Page, turn: &ReviewTurn, names: &[&str]) -> Row {
    let mark = if found_best(turn) { "!" } else { "" };
    let scored = |choice: Option<Scored>| match choice {
        Some(Scored { word, points: 0 }) => word.to_string(),
        Some(Scored { word, points }) => format!("{word} {points}"),
        None => "-".to_owned(),
    };
    [
        turn.number.to_string(),
        names.get(turn.seat).copied().unwrap_or("?").to_owned(),
        match turn.chain {
            Some(letter) => format!("{}/{letter}", turn.letters),
            None if turn.letters.is_empty() => page.phrase("coach-review-question", None).into(),
            None => turn.letters.to_string(),
        },
        match turn.played {
            Some(word) if turn.letters.is_empty() => word.to_string(),
            Some(word) => format!("{word} {}{mark}", turn.points),
            None => page.phrase("coach-review-skipped", None).into(),
        },
        scored(turn.best),
        scored(turn.common),
    ]
}

fn stacked(page: &mut Page, [number, player, letters, played, best, common]: Row) {
    page.wrapped("  ", "     ", &format!("{number}. {player}, {letters}: {played}"));
    let others = page.phrase("coach-review-others", args!(best: best, common: common));
    page.wrapped("     ", "     ", &others);
}

pub fn found_best(turn: &ReviewTurn) -> bool {
    turn.points > 0 && turn.best.is_none_or(|best| turn.points >= best.points)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::page::{WIDTH, width};
    use crate::rules::Shown;
    use crate::words::Language;
    use crate::words::testing::word;

    fn render(language: Language, write: impl FnOnce(&mut Page)) -> String {
        let mut text = String::new();
        write(&mut Page::new(&mut text, language, false));
        assert!(text.lines().all(|line| width(line) <= WIDTH), "{text}");
        text
    }

    fn turns(best: &str) -> [ReviewTurn; 2] {
        let scored = |text, points| Some(Scored { word: word(text), points });
        let first = ReviewTurn {
            number: 1,
            letters: word("ahjmqvwxzz"),
            played: Some(Shown::Plain(word("wham"))),
            points: 4,
            best: scored("wham", 4),
            common: scored("ham", 3),
            ..ReviewTurn::default()
        };
        let second = ReviewTurn {
            number: 2,
            seat: 1,
            letters: word("gjmpqqquvv"),
            chain: word("m").first().copied(),
            best: scored(best, 6),
            ..ReviewTurn::default()
        };
        [first, second]
    }

    #[test]
    fn every_hint_has_its_sentence() {
        let (word, length, points) = (word("cat"), 3, 21);
        let letter = word[0];
        let mut hints = vec![
            Hint::Nothing,
            Hint::Start { letter, length },
            Hint::Word { word, points },
            Hint::Swap { letters: word },
            Hint::Friend { mine: letter, player: 2, theirs: letter },
            Hint::Skip,
            Hint::Key { letter, length },
            Hint::Keys { word, points },
            Hint::Submit,
            Hint::DeadEnd,
            Hint::AllFound,
            Hint::OtherLetter,
            Hint::NoLink,
            Hint::GoOn,
        ];
        for (back, pick) in [(false, None), (true, Some(letter))] {
            hints.extend([
                Hint::AnswerStart { letter, length, back },
                Hint::Answer { word, length, back },
                Hint::LinkStart { start: word, length, pick },
                Hint::Link { word, pick },
            ]);
        }
        let [english, russian] = Language::ALL
            .map(|language| render(language, |page| hints.iter().for_each(|one| hint(page, one))));
        assert!(english.is_ascii());
        assert!(english.contains("  The answer is CAT, 3 letters. Type /back"), "{english}");
        assert!(english.contains("  Choose C, then play CAT.\n"), "{english}");
        assert!(russian.contains("это 21 очко.") && russian.contains("В ответе 3 буквы,"));
    }

    #[test]
    fn a_review_is_a_table() {
        let text = render(Language::En, |page| review(page, &turns("mug"), &["Ann", "Bob"]));
        let expected = [
            "  #  player  from          played   best    best common",
            "  1  Ann     AHJMQVWXZZ    WHAM 4!  WHAM 4  HAM 3",
            "  2  Bob     GJMPQQQUVV/M  skipped  MUG 6   -",
            "  A word that started with the letter after / scored double.",
            "  ! marks a word that could not be bettered.",
        ];
        assert_eq!(text.lines().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_long_review_ends_with_its_heading_and_totals_on_one_screen() {
        let turns: Vec<_> = turns("mug").into_iter().cycle().take(40).collect();
        let names = ["Ann", "Bob"];
        let text = render(Language::En, |page| {
            review(page, &turns, &names);
            totals(page, &crate::bots::totals(crate::rules::Kind::Erudite, &turns), &names);
        });
        assert!(text.starts_with("  #"));
        assert!(text.lines().rev().take(22).any(|line| line.starts_with("  #")));
        assert!(text.ends_with("  Bob: 0 of the best 120 points, 0%. Best word missed: MUG, 6.\n"));
    }

    #[test]
    fn long_words_take_more_lines() {
        let long = "Щ".repeat(32);
        let text = render(Language::Ru, |page| review(page, &turns(&long), &["Аня", "Борис"]));
        let expected = format!("  2. Борис, GJMPQQQUVV/M: пропуск\n     лучшее: {long} 6;");
        assert!(text.contains(&expected), "{text}");
    }
}
