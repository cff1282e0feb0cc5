//! Progress as a teacher and a pupil read it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Learning, Names, answers_of, misspelling};
use crate::calendar;
use crate::people::Name;
use crate::protocol::{
    ClassProgress, MissedEntry, NameCount, PupilProgress, PupilRow, ToPractise, Week,
};
use crate::records::{AnswerRow, Answers};

const MISSED_SHOWN: usize = 10;
const WROTE_SHOWN: usize = 3;
const NEED_HELP_SHOWN: usize = 10;
const GRID_COLUMNS: usize = 60;
const WEEKS_SHOWN: usize = 12;
const PRACTISE_SHOWN: usize = 20;

/// `lesson` has the texts of the lesson's entries.
pub fn of_class(answers: &Answers, names: &Names, lesson: Vec<String>) -> ClassProgress {
    let learnings: Vec<_> =
        names.iter().map(|(number, _)| Learning::of(answers_of(answers, *number))).collect();
    let pupils = || names.iter().map(|(_, name)| name.clone()).zip(&learnings);

    let to_learn = |(name, learning): (Name, &Learning)| NameCount {
        name,
        count: learning.latest_misses().len(),
    };
    let mut need_help: Vec<_> = pupils().map(to_learn).filter(|pupil| pupil.count > 0).collect();
    need_help.sort_by_key(|pupil| Reverse(pupil.count));
    need_help.truncate(NEED_HELP_SHOWN);

    let mut words = if lesson.is_empty() { latest_words(answers) } else { lesson };
    words.truncate(GRID_COLUMNS);
    let row = |(name, learning): (Name, &Learning)| PupilRow {
        name,
        marks: words.iter().map(|word| learning.knowledge(word)).collect(),
    };
    ClassProgress {
        missed: most_missed(answers, names, &learnings),
        need_help,
        pupils: pupils().map(row).collect(),
        words,
    }
}

fn most_missed(answers: &Answers, names: &Names, learnings: &[Learning]) -> Vec<MissedEntry> {
    // For each entry, how many pupils have yet to learn it, and how many ever missed it.
    let mut counts = BTreeMap::<&str, (usize, usize)>::new();
    for (word, history) in learnings.iter().flat_map(|learning| &learning.entries) {
        if history.last_miss.is_some() {
            let (learning, missed_by) = counts.entry(word).or_default();
            *learning += usize::from(!history.is_known());
            *missed_by += 1;
        }
    }
    let entry = |(word, (learning, missed_by)): (&str, _)| {
        let all = names.iter().flat_map(|(number, _)| answers_of(answers, *number));
        let mut times = BTreeMap::<&str, usize>::new();
        for wrote in all.filter(|answer| answer.word == word).filter_map(misspelling) {
            *times.entry(wrote).or_default() += 1;
        }
        let wrote = highest(times, WROTE_SHOWN).map(|(wrote, _)| wrote.to_owned()).collect();
        MissedEntry { word: word.to_owned(), missed_by, learning, wrote }
    };
    highest(counts, MISSED_SHOWN).map(entry).collect()
}

/// The entries with the highest values. Equals stay in the order of their keys.
fn highest<K, V: Ord + Copy>(map: BTreeMap<K, V>, most: usize) -> impl Iterator<Item = (K, V)> {
    let mut all = Vec::from_iter(map);
    all.sort_by_key(|(_, value)| Reverse(*value));
    all.into_iter().take(most)
}

/// The entries of the last day on which anyone answered.
fn latest_words(answers: &Answers) -> Vec<String> {
    let all = || answers.iter().flat_map(|own| own.iter());
    let last_day = all().map(|answer| &answer.day).max();
    let that_day = all().filter(|answer| Some(&answer.day) == last_day);
    let words: BTreeSet<_> = that_day.map(|answer| &answer.word).collect();
    words.into_iter().cloned().collect()
}

/// `answers` are one pupil's, oldest first.
pub fn of_pupil(answers: &[AnswerRow], name: Name, yours: bool) -> PupilProgress {
    let learning = Learning::of(answers);
    let monday = |answer: &AnswerRow| answer.day.parse().map(calendar::monday).unwrap_or_default();
    let week = |answers: &[AnswerRow]| {
        let mut first_tries = BTreeMap::new();
        for answer in answers {
            first_tries.entry(answer.word.as_str()).or_insert(answer.right);
        }
        let lists: BTreeSet<_> = answers.iter().map(|answer| &answer.list).collect();
        Week {
            monday: monday(&answers[0]).to_string(),
            lists: lists.into_iter().cloned().collect(),
            answered: first_tries.len(),
            right_first: first_tries.values().filter(|right| **right).count(),
            known: first_tries.keys().filter(|word| learning.knows(word)).count(),
        }
    };
    let by_week = answers.chunk_by(|one, next| one.day == next.day || monday(one) == monday(next));
    let mut weeks: Vec<_> = by_week.rev().take(WEEKS_SHOWN).map(week).collect();
    weeks.reverse();

    let misses = learning.latest_misses();
    let to_practise = |miss: &&AnswerRow| ToPractise {
        word: miss.word.clone(),
        wrote: misspelling(miss).map(str::to_owned),
    };
    PupilProgress {
        name,
        yours,
        answered: learning.entries.len(),
        known: learning.entries.len() - misses.len(),
        weeks,
        practise: misses.iter().take(PRACTISE_SHOWN).map(to_practise).collect(),
    }
}
