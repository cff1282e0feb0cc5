//! Russian in Latin letters, for a terminal whose character set is not known yet.

/// The letters from А to Я.
const LATIN: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "zh", "z", "i", "y", "k", "l", "m", "n", "o", "p", "r", "s", "t",
    "u", "f", "kh", "ts", "ch", "sh", "sch", "'", "y", "'", "e", "yu", "ya",
];

pub fn transliterate(text: &str) -> String {
    let mut latin = String::with_capacity(text.len());
    for c in text.chars() {
        let small = c.to_lowercase().next().unwrap_or(c);
        let letters = match small {
            'ё' => "yo",
            _ => ('а'..='я').zip(LATIN).find(|(letter, _)| *letter == small).map_or("", |l| l.1),
        };
        match letters.split_at_checked(1) {
            None => latin.push(c),
            Some(_) if c == small => latin.push_str(letters),
            Some((first, rest)) => latin.extend([first.to_ascii_uppercase().as_str(), rest]),
        }
    }
    latin
}
