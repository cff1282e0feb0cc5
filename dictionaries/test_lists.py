"""Check the generated lists against the sources, which must be installed."""

import re
import unittest

import english
import russian
from edits import HERE, read_edits

# Each ending, and what the word had in its place.
ENDINGS = (
    ("(?<!s)s", ""),
    ("(?<=[sxzho])es", ""),
    ("ie[sd]", "y"),
    ("(ed|ing)", ""),
    ("(ed|ing)", "e"),
    (r"(.)\1(ed|ing)", r"\1"),
)


def read_list(language: str, name: str) -> set[str]:
    """Return the words of a generated list."""
    return set((HERE / language / f"{name}.txt").read_text("utf-8").split())


def english_stems(form: str) -> set[str]:
    """Return each word that a form could come from, by taking its ending off."""
    return {re.sub(ending + "$", stem, form) for ending, stem in ENDINGS} - {form}


class BlockedInflections(unittest.TestCase):
    """Each inflection of a blocked word is blocked, unless an innocent word shares it."""

    def test_english(self) -> None:
        """Take the endings off every word of SCOWL."""
        listed, blocked = read_edits("en", "block"), read_list("en", "blocked")
        bases = {word for word in listed if listed.isdisjoint(english_stems(word))}
        starts = {word[:3] for word in bases}
        valid = read_list("en", "full")
        known = english.Scowl(english.SCOWL_FOLDER).words(english.LAST_LEVEL)
        forms = {
            form for form in known if form[:3] in starts and english_stems(form) & bases
        }
        self.assertGreater(len(forms), 300)
        missed = {form for form in forms - blocked if not english_stems(form) & valid}
        self.assertEqual(missed, set())

    def test_russian(self) -> None:
        """Look up every form of OpenCorpora that starts as a blocked word does."""
        listed, blocked = read_edits("ru", "block"), read_list("ru", "blocked")
        morph = russian.analyzer()
        forms = {
            russian.fold(form)
            for start in {word[:5] for word in listed if len(word) > 4}
            for form in morph.dictionary.words.keys(start)
            if form.isalpha()
            and all(
                russian.fold(parse.normal_form) in listed
                and russian.NAME.isdisjoint(parse.tag.grammemes)
                for parse in morph.parse(form)
            )
        }
        self.assertGreater(len(forms), 1000)
        self.assertEqual(forms - blocked, set())


if __name__ == "__main__":
    unittest.main()
