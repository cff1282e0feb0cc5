"""Make the English lists from SCOWL, WordNet and wordfreq."""

import re
import string
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import wordfreq

from edits import WORD, DataError, Lists, edited_words, make_lists, read_edits
from endings import comparatives, plural, possible_inflections, verb_forms

# Where Debian puts the sources.
SCOWL_FOLDER = Path("/usr/share/dict/scowl")
WORDNET_FOLDER = Path("/usr/share/wordnet")

SPELLINGS = ("english", "american", "british")
VARIANTS = (
    "british_z",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
)

# SCOWL's levels. The higher ones have names and misspellings among their words,
# so a word from them needs the support of a second source.
COMMON_LEVEL = 35
FULL_LEVEL = 70
RARE_LEVEL = 80
LAST_LEVEL = 95

# On the Zipf scale, where 3 is once in a million words and 2 once in ten million.
COMMON_ZIPF = 1.5
# The least length of a rare word, with WordNet's support and without it. Shorter
# ones owe their frequency mostly to names, abbreviations and other languages.
WORDNET_LENGTH = 6
UNSUPPORTED_LENGTH = 9
# Without a part of speech to go by, the forms of a shorter word are mostly accidents
# ("ons").
INFLECTED_LENGTH = 5


class Scowl:
    """SCOWL's lists, with accents folded."""

    def __init__(self, folder: Path) -> None:
        """Check that the folder has the lists."""
        if not (folder / f"english-words.{LAST_LEVEL}").exists():
            raise DataError(
                f"no english-words.* in {folder}: install Debian's scowl "
                "package, or name its folder with --scowl"
            )
        self.folder = folder

    def words(
        self, level: int, spellings: tuple[str, ...] = SPELLINGS + VARIANTS
    ) -> set[str]:
        """Return the plain lower-case words up to a level."""
        lists = (self._read(f"{spelling}-words", level) for spelling in spellings)
        return set(filter(WORD["en"].fullmatch, set().union(*lists)))

    def names(self) -> set[str]:
        """Return the names and abbreviations of every level, in lower case."""
        kinds = ("upper", "proper-names", "abbreviations")
        return {
            name.lower()
            for kind in kinds
            for name in self._read(f"*-{kind}", LAST_LEVEL)
        }

    def _read(self, pattern: str, level: int) -> set[str]:
        words: set[str] = set()
        for path in self.folder.glob(f"{pattern}.[0-9][0-9]"):
            if int(path.suffix[1:]) <= level:
                text = unicodedata.normalize("NFD", path.read_text("utf-8"))
                words.update(re.sub("[\u0300-\u036f]", "", text).split())
        return words


class WordNet:
    """WordNet's lower-case words by part of speech, and their irregular forms."""

    def __init__(self, folder: Path) -> None:
        """Read the database files."""
        if not (folder / "data.noun").exists():
            raise DataError(
                f"no data.noun in {folder}: install Debian's wordnet-base "
                "package, or name its folder with --wordnet"
            )
        self.parts: dict[str, set[str]] = defaultdict(set)
        self.irregular: dict[tuple[str, str], set[str]] = defaultdict(set)
        for part in ("noun", "verb", "adj", "adv"):
            for line in (folder / f"data.{part}").read_text("utf-8").splitlines():
                # The licence is indented. Field 3 counts a sense's words, in hex.
                if not line.startswith(" "):
                    fields = line.split()
                    for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                        self.parts[word.partition("(")[0]].add(part)
            for line in (folder / f"{part}.exc").read_text("utf-8").splitlines():
                form, *bases = line.split()
                for base in bases:
                    self.irregular[base, part].add(form)

    def inflections(self, word: str) -> set[str]:
        """Return a word's forms, with no regular one beside an irregular ("wifes")."""
        if word not in self.parts:
            return set()
        regular = {
            "noun": {plural(word)},
            "verb": verb_forms(word),
            "adj": comparatives(word),
            "adv": set(),
        }
        forms = {plural(word)} if "verb" in self.parts[word] else set()
        for part in self.parts[word]:
            forms |= self.irregular.get((word, part), regular[part])
        return forms


def one_slip_from(word: str) -> Iterator[str]:
    """Yield the word with a letter dropped, added or changed, or two swapped."""
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in string.ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def rare_words(scowl: Scowl, wordnet: WordNet, known: set[str]) -> set[str]:
    """Return the words of SCOWL's rare level that are in use, and are no slips."""
    seen = wordfreq.get_frequency_dict("en").keys()
    candidates = (scowl.words(RARE_LEVEL) & seen) - known - scowl.names()
    familiar = known & seen
    return {
        word
        for word in candidates
        if len(word)
        >= (WORDNET_LENGTH if word in wordnet.parts else UNSUPPORTED_LENGTH)
        and familiar.isdisjoint(one_slip_from(word))
    }


def british_spellings(word: str) -> set[str]:
    """Return the spellings in -ise and -yse of a word in -ize or -yze."""
    return {re.sub("(?<=...[iy])z(?=e|ing|ation|able)", "s", word)} - {word}


def blocked_words(words: set[str], known: set[str]) -> set[str]:
    """Return the listed words, and each inflection of them that is in `known`.

    A form of an innocent word stays: "spiced" belongs to "spice".
    """
    listed = read_edits("en", "block")
    # A form is not inflected again, or "asses" would give "assessed".
    bases = listed - {form for word in listed for form in possible_inflections(word)}
    forms = {form for word in bases for form in possible_inflections(word)} & known
    forms |= {word + "s" for word in listed | forms if word.endswith("ing")} & words
    innocent = {form for word in words - listed - forms for form in verb_forms(word)}
    return listed | (forms - innocent)


def make(scowl: Scowl, wordnet: WordNet) -> Lists:
    """Make the English lists."""
    seen = wordfreq.get_frequency_dict("en").keys()
    every_level = scowl.words(LAST_LEVEL)
    words = scowl.words(FULL_LEVEL)
    words = edited_words("en", words | rare_words(scowl, wordnet, words))

    # SCOWL often ranks a form above its base: "limestones" is at level 80.
    rare = scowl.words(RARE_LEVEL)
    attested = rare | ((every_level & seen) - scowl.names())
    long_words = {word for word in words if len(word) >= INFLECTED_LENGTH}
    words |= {form for word in words for form in wordnet.inflections(word)} & attested
    words |= {form for word in long_words for form in verb_forms(word)} & rare & seen
    words |= {form for word in words for form in british_spellings(word)} & every_level
    words = edited_words("en", words)

    common = {
        word
        for word in scowl.words(COMMON_LEVEL, SPELLINGS)
        if wordfreq.zipf_frequency(word, "en") >= COMMON_ZIPF
    }
    return make_lists("en", words, common, blocked_words(words, every_level | seen))
