//! A class's roster, with the forms in which its names are compared.

use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use super::{Pupil, PupilNo};
use crate::people::{Name, NameKey};

/// It is stored as the list of its places.
#[derive(Default, Deserialize)]
#[serde(from = "Vec<Pupil>")]
pub struct Places {
    places: Vec<Pupil>,
    /// One for each place. They are kept because a skeleton is slow to make.
    forms: Vec<Forms>,
}

struct Forms {
    key: NameKey,
    skeleton: NameKey,
}

impl Forms {
    fn of(name: &Name) -> Forms {
        Forms { key: name.key(), skeleton: name.skeleton() }
    }
}

impl Places {
    pub fn push(&mut self, pupil: Pupil) {
        self.forms.push(Forms::of(&pupil.name));
        self.places.push(pupil);
    }

    pub fn change(&mut self, number: PupilNo, change: impl FnOnce(&mut Pupil)) {
        let Some(pupil) = self.places.get_mut(number) else { return };
        let name = pupil.name.clone();
        change(pupil);
        if pupil.name != name {
            self.forms[number] = Forms::of(&pupil.name);
        }
    }

    /// The places of this name, and then those whose names look like it.
    pub fn named(&self, name: &Name) -> impl Iterator<Item = (PupilNo, &Pupil)> {
        let Forms { key, skeleton } = Forms::of(name);
        let all = || self.places.iter().enumerate().zip(&self.forms);
        let same = all().filter(move |(_, forms)| forms.key == key);
        let alike = all().filter(move |(_, forms)| forms.skeleton == skeleton);
        same.chain(alike).map(|(place, _)| place)
    }
}

impl Deref for Places {
    type Target = [Pupil];

    fn deref(&self) -> &[Pupil] {
        &self.places
    }
}

impl From<Vec<Pupil>> for Places {
    fn from(places: Vec<Pupil>) -> Places {
        Places { forms: places.iter().map(|pupil| Forms::of(&pupil.name)).collect(), places }
    }
}

impl Serialize for Places {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.places.serialize(serializer)
    }
}
