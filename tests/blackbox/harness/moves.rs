//! Finds legal moves from a `state` event and the lists of common words, with
//! none of the server's code.

use std::cmp::Reverse;
use std::sync::LazyLock;

use serde_json::Value;

fn common(in_russian: bool) -> &'static [String] {
    fn read(list: &str) -> Vec<String> {
        let words = list.lines().map(|word| word.to_uppercase().replace('Ё', "Е"));
        let mut words: Vec<_> = words.collect();
        words.sort_by_key(|word| Reverse(word.len()));
        words
    }
    static EN: LazyLock<Vec<String>> =
        LazyLock::new(|| read(include_str!("../../../dictionaries/en/common.txt")));
    static RU: LazyLock<Vec<String>> =
        LazyLock::new(|| read(include_str!("../../../dictionaries/ru/common.txt")));
    if in_russian { &RU } else { &EN }
}

pub fn spells(rack: &str, word: &str) -> bool {
    word.chars().all(|letter| rack.contains(letter))
        && word.chars().all(|letter| word.matches(letter).count() <= rack.matches(letter).count())
}

/// The longest common word that a rack spells.
pub fn best_word(rack: &str) -> Option<&'static str> {
    let words = common(!rack.is_ascii()).iter().map(String::as_str);
    words.skip_while(|word| word.len() > rack.len()).find(|word| spells(rack, word))
}

/// A line that the player on turn may send. Erudite is played to its end, and
/// Keyboard Coop for ever. Crossword must have `question=1`, in English, and
/// goes on while a common word fits.
pub fn next_line(state: &Value) -> String {
    let text = |field: &str| state[field].as_str().unwrap_or_default();
    match text("kind") {
        "erudite" => {
            let players = state["players"].as_array().unwrap();
            let mover = players.iter().find(|p| p["name"] == state["turn"]).unwrap();
            best_word(mover["rack"].as_str().unwrap()).unwrap_or_default().to_owned()
        }
        "keyboard" => keyboard_line(text("word"), text("allowed")),
        "crossword" => crossword_line(state, text("step"), text("word")),
        _ => panic!("not a state: {state}"),
    }
}

fn keyboard_line(word: &str, allowed: &str) -> String {
    let goal = ["WERE", "ПАР"].into_iter().find(|goal| goal.is_ascii() == allowed.is_ascii());
    match goal.and_then(|goal| goal.strip_prefix(word)?.chars().next()) {
        Some(letter) if allowed.contains(letter) => letter.into(),
        _ if word.chars().count() >= 3 => String::new(),
        _ => allowed.chars().take(1).collect(),
    }
}

fn crossword_line(state: &Value, step: &str, word: &str) -> String {
    let chain = state["words"].as_array().unwrap();
    let follower = || {
        let letter = word.chars().next()?;
        common(false).iter().rev().find(|next| {
            next.len() >= word.len()
                && next.contains(letter)
                && next.chars().any(|letter| !word.contains(letter))
                && !chain.iter().any(|used| used == next.as_str())
        })
    };
    match step {
        "length" => "5".to_owned(),
        "answer" => {
            let typed = state["spelled"].as_str().unwrap_or_default().len();
            "TIGER"[typed..=typed].to_owned()
        }
        "letter" => word[..1].to_owned(),
        "word" => follower().unwrap().clone(),
        _ => if follower().is_some() { "yes" } else { "no" }.to_owned(),
    }
}
