//! Reading and listing `name=value`, from one description of each option.

use super::Refusal;

/// One game's options.
pub(super) trait Settings: Clone {
    const NAMES: &[&str];

    fn defaults(seats: usize, class_round: bool) -> Self;

    /// One field for each of `NAMES`, in that order.
    fn fields(&mut self) -> Vec<Field<'_>>;

    fn counts_for_records(&self) -> bool;

    fn is_rated(&self) -> bool {
        false
    }
}

pub(super) enum Field<'a> {
    /// The words for false and for true.
    Choice(&'a mut bool, [&'static str; 2]),
    /// A number up to `most`, where 0 is also written as `none`.
    Number { value: &'a mut u32, most: u32, none: &'static str },
}

pub(super) const OFF_ON: [&str; 2] = ["off", "on"];

pub(super) fn set<S: Settings>(settings: &mut S, name: &str, text: &str) -> Result<(), Refusal> {
    let text = text.trim();
    let mut fields = S::NAMES.iter().zip(settings.fields());
    let (option, field) = fields
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .ok_or(Refusal::UnknownOption { allowed: S::NAMES })?;
    match field {
        Field::Choice(value, allowed) => {
            let chosen = allowed.iter().position(|word| word.eq_ignore_ascii_case(text));
            *value = chosen.ok_or(Refusal::BadChoice { option, allowed })? == 1;
        }
        Field::Number { value, none, .. } if none.eq_ignore_ascii_case(text) => *value = 0,
        Field::Number { value, most, none } => {
            let number = text.parse().ok().filter(|number| (1..=most).contains(number));
            *value = number.ok_or(Refusal::BadNumber { option, least: 1, most, none })?;
        }
    }
    Ok(())
}

pub(super) fn listed<S: Settings>(settings: &S) -> Vec<(&'static str, String)> {
    let mut settings = settings.clone();
    let values = settings.fields().into_iter().map(|field| match field {
        Field::Choice(value, [no, yes]) => if *value { yes } else { no }.to_owned(),
        Field::Number { value: 0, none, .. } => none.to_owned(),
        Field::Number { value, .. } => value.to_string(),
    });
    S::NAMES.iter().copied().zip(values).collect()
}
