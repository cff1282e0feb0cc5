//! The names that people and quiz tools give to columns, in English and Russian.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::text::{is_among, is_number};

/// What a column's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Question,
    Meaning,
    Translation,
    Example,
    Hint,
    Word,
    Answer,
    /// "Answer 2": a choice if another column names the right one, and else a further answer.
    NumberedAnswer,
    Correct,
    Wrong,
    Choice,
    Also,
    /// A number, a level, a topic or anything else that is not part of an entry.
    Remark,
    Language,
    /// A usual name, such as Country, that does not say which side is asked for.
    Thing,
    Unknown,
}

/// A name is one of these if all its words are in one list, apart from [`FILLER`].
const NAMES: [(Label, &str); 12] = [
    (
        Label::Question,
        "question questions q clue clues prompt riddle riddles вопрос вопросы вопроса \
        задание загадка загадки",
    ),
    (
        Label::Meaning,
        "meaning meanings definition definitions def means description gloss значение \
        значения определение толкование описание",
    ),
    (Label::Translation, "translation translations перевод"),
    (Label::Example, "example examples sentence sentences context usage пример предложение"),
    (Label::Hint, "hint hints подсказка подсказки"),
    (
        Label::Word,
        "word words term terms headword lemma vocabulary vocab keyword phrase expression \
        spelling spellings слово слова термин понятие фраза выражение",
    ),
    (Label::Answer, "answer answers ans solution ответ ответы ответа отгадка"),
    (Label::Choice, "option options opt choice choices вариант варианты варианта"),
    (
        Label::Also,
        "also alt alternative alternatives alternate accept accepted other variant variants \
        synonym synonyms также другой другие ещё еще синоним синонимы",
    ),
    (
        Label::Remark,
        "id no nr num number index rank pos level cefr tag tags topic category note notes \
        week unit lesson frequency номер п уровень тема",
    ),
    (
        Label::Language,
        "english russian french german spanish italian latin chinese japanese en ru \
        eng rus fr de es английский русский немецкий французский испанский английское русское англ рус",
    ),
    (
        Label::Thing,
        "front back side country countries capital capitals city state name symbol element \
        infinitive present past simple participle base form singular plural antonym opposite source \
        target страна столица город название символ антоним",
    ),
];
const FILLER: &str =
    "the of in s what it missing text main optional required текст основной язык на";
const CORRECT: &str = "correct right key правильный правильного правильные верный верного ключ";
const WRONG: &str = "wrong incorrect distractor неверн неправильн";
/// Beginnings of words that make any name a remark, as in "Question type".
const REMARKS: &str = "audio author categor class comment date difficult expla feedback grade id image \
    ipa level link mark note number phonetic picture point pronunc remark score speech subject tag \
    theme time topic transcription type unit url автор балл время дата заметк источник картинк \
    категор класс коммент номер объяснен очки пояснен предмет примечан произнош раздел речи сложност \
    тема тип транскрипц уровень";
/// Beginnings of words that make any other name one of further answers, as in "Also correct".
const BESIDES: &str = "accept also alt other друг ещ также";
/// The same, unless the name also speaks of what is correct or of a question.
const FURTHER: &str = "answer spelling synonym variant вариант ответ синоним";

pub const CLUES: [Label; 3] = [Label::Question, Label::Meaning, Label::Translation];

/// No column's name is longer.
const LONGEST_NAME: usize = 160;

/// What a name in a row that is known to be a header says, by any word of it.
pub fn loose_label(name: &str) -> Label {
    match label(name) {
        Label::Unknown if mentions(name, REMARKS) => Label::Remark,
        Label::Unknown if mentions(name, BESIDES) => Label::Also,
        Label::Unknown if mentions(name, CORRECT) && !mentions(name, WRONG) => Label::Correct,
        Label::Unknown if mentions(name, "question вопрос") => Label::Question,
        Label::Unknown if mentions(name, FURTHER) => Label::Also,
        label => label,
    }
}

/// The letter or digit that ends a name, as in "Option B", in lower case.
pub fn serial(name: &str) -> Option<char> {
    if name.len() > LONGEST_NAME {
        return None;
    }
    words(without_advice(name)).pop()?.parse().ok()
}

/// What a name says if every word of it is known.
pub fn label(name: &str) -> Label {
    if name.len() > LONGEST_NAME {
        return Label::Unknown;
    }
    let name = without_advice(name);
    let mut words = words(name);
    words.retain(|word| !is_among(word, FILLER));
    let is_sign = name.trim_end().ends_with(['#', '№']) || name.starts_with('№');
    // The letter or number of one of several columns.
    let is_serial = |word: &String| {
        word.chars().count() == 1
            && word.starts_with(|c| matches!(c, '1'..='9' | 'a'..='h' | 'а'..='е'))
    };
    let serial = words.pop_if(|word| is_serial(word));
    let is_lettered = serial.as_deref().is_some_and(|serial| !is_number(serial));
    let is_in =
        |word: &String, label| NAMES.iter().any(|(l, names)| *l == label && is_among(word, names));
    let is_about_answers = |word: &String| {
        is_in(word, Label::Answer)
            || is_in(word, Label::Choice)
            || is_among(word, "number index letter номер")
    };
    let qualified = |is_qualifier: &dyn Fn(&String) -> bool| {
        words.iter().any(is_qualifier)
            && words.iter().all(|word| is_qualifier(word) || is_about_answers(word))
    };
    let named = NAMES.iter().find(|(_, names)| words.iter().all(|word| is_among(word, names)));
    let has = |label| words.iter().any(|word| is_in(word, label));
    match named.map(|named| named.0) {
        _ if qualified(&|word| is_among(word, CORRECT)) => Label::Correct,
        _ if qualified(&|word| WRONG.split(' ').any(|start| word.starts_with(start))) => {
            Label::Wrong
        }
        _ if is_sign => Label::Remark,
        _ if words.is_empty() && is_lettered => Label::Choice,
        _ if words.is_empty() => Label::Unknown,
        Some(Label::Answer) if is_lettered => Label::Choice,
        Some(Label::Answer) if serial.is_some() => Label::NumberedAnswer,
        Some(label) => label,
        None if has(Label::Choice) && words.iter().all(is_about_answers) => Label::Choice,
        None if has(Label::Answer) && words.iter().all(is_about_answers) => Label::Answer,
        // "English word" and "Word meaning" are named by their most telling word.
        None if words.len() == 2 => {
            let order = [Label::Meaning, Label::Translation, Label::Word];
            let is_plain = |word| {
                is_in(word, Label::Language) || order.iter().any(|&label| is_in(word, label))
            };
            let telling = order.into_iter().find(|&label| has(label));
            telling.filter(|_| words.iter().all(is_plain)).unwrap_or(Label::Unknown)
        }
        None => Label::Unknown,
    }
}

/// A quick test, which spares nearly every row of a table the slow [`label`].
pub fn starts_as_clue_name(text: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let names = NAMES.iter().filter(|(label, _)| CLUES.contains(label));
        names.flat_map(|(_, names)| names.split(' ')).collect()
    });
    let first = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    WORDS.contains(first.to_lowercase().as_str())
}

/// Quiz tools add advice to a name, after a dash or in brackets.
fn without_advice(name: &str) -> &str {
    [" - ", " – ", "("].iter().fold(name, |name, sign| name.split(sign).next().unwrap_or(name))
}

/// In lower case. A word also ends where `correctAnswer` or `option1` changes its kind of character.
fn words(name: &str) -> Vec<String> {
    let chars: Vec<char> = name.chars().collect();
    let joins = |a: &char, b: &char| {
        (a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()))
            || (a.is_numeric() && b.is_numeric())
    };
    let runs = chars.chunk_by(joins).filter(|run| run[0].is_alphanumeric());
    runs.map(|run| String::from_iter(run).to_lowercase()).collect()
}

fn mentions(name: &str, starts: &str) -> bool {
    name.len() <= LONGEST_NAME
        && words(name).iter().any(|word| starts.split(' ').any(|start| word.starts_with(start)))
}
