//! What was decided about a file as a whole.

use std::str::FromStr;

use serde::Serialize;

/// Columns past this many are not read.
pub const MOST_COLUMNS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Layout {
    pub shape: Shape,
    /// The sheet that was read, if the file is a workbook.
    pub sheet: Option<String>,
    /// From left to right. A list has none.
    pub columns: Vec<Column>,
}

/// What the file's entries are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Shape {
    /// Words with no clues.
    #[default]
    Words,
    Meanings,
    /// Both sides are short, as in translations, so only its place says which is the answer.
    Pairs,
    Questions,
    Choices,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Column {
    /// Its header, if the table has one.
    pub name: Option<String>,
    pub role: Role,
    /// The starts of its first few cells, safe to show.
    pub samples: Vec<String>,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Role {
    /// The word or the answer.
    Word,
    Clue,
    /// Further accepted answers.
    Also,
    /// One of a question's choices.
    Choice,
    /// Names the right choice by its text, letter or number.
    Key,
    #[serde(rename = "-")]
    #[strum(serialize = "-")]
    Unused,
}

impl Role {
    pub const ALL: [Role; 6] =
        [Role::Word, Role::Clue, Role::Also, Role::Choice, Role::Key, Role::Unused];

    /// How it is written in a line of [`Roles`].
    pub fn code(self) -> &'static str {
        self.into()
    }
}

/// The roles that a teacher gives to a table's columns, from the left, as in `word,clue,-`.
/// Columns past the last are not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles(pub(super) Vec<Role>);

/// A line of roles has an unknown name, or does not say where the answers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadRoles;

impl FromStr for Roles {
    type Err = BadRoles;

    fn from_str(line: &str) -> Result<Roles, BadRoles> {
        let names = line.split([',', ' ']).filter(|name| !name.is_empty()).take(MOST_COLUMNS);
        let roles: Vec<Role> = names.map(str::parse).collect::<Result<_, _>>().or(Err(BadRoles))?;
        if roles.iter().any(|role| matches!(role, Role::Word | Role::Key)) {
            Ok(Roles(roles))
        } else {
            Err(BadRoles)
        }
    }
}
