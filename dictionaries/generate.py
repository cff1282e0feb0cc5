#!/usr/bin/env python3
"""Make the built-in word lists from their sources and the files in */edits/."""

import argparse
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pymorphy3  # type: ignore[import-untyped]
import wordfreq

HERE = Path(__file__).resolve().parent
WORD = {"en": re.compile("[a-z]{2,32}"), "ru": re.compile("[а-я]{2,32}")}

SCOWL_SPELLINGS = ("english", "american", "british")
SCOWL_VARIANTS = (
    "british_z",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
)
FULL_LEVEL = 70
COMMON_LEVEL = 35
INFLECTION_LEVEL = 80
# On the Zipf scale, where 3 is once in a million words and 2 once in ten million.
COMMON_ENGLISH_ZIPF = 1.5

# OpenCorpora's marks for names, abbreviations and misspellings.
NOT_A_WORD = frozenset(
    ("Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Init", "Abbr", "Erro", "Dist")
)
RUSSIAN_FORMS_COUNTED = 200_000
# A noun's share of running text, all its forms together: about the first 8,000.
COMMON_RUSSIAN_SHARE = 2.238e-6
# The counts of shorter nouns are mostly those of particles and abbreviations.
COMMON_RUSSIAN_LENGTH = 4


class DataError(Exception):
    """A source is missing or an edit is wrong; the message says what to do."""


@dataclass(frozen=True)
class Lists:
    """One language's words."""

    full: set[str]
    common: set[str]
    sensitive: set[str]
    blocked: set[str]
    withheld: set[str]


def plural(word: str) -> str:
    """Return the regular English -s form."""
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def verb_forms(word: str) -> set[str]:
    """Return the regular -s, -ed and -ing forms; only one syllable doubles its end."""
    if re.search("[^aeiou]y$", word):
        return {plural(word), word[:-1] + "ied", word + "ing"}
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if doubles else word.removesuffix("e")
    return {plural(word), stem + "ed", stem + "ing"}


def family(word: str) -> set[str]:
    """Return an English word with every form that regular endings could make of it."""
    stem = re.sub("y$", "i", word)
    endings = ("ly", "ness", "er", "est") if stem != word else ("ly", "ness")
    return {word} | verb_forms(word) | {stem + ending for ending in endings}


def expand(entry: str, tables: dict[str, str]) -> Iterator[str]:
    """Yield the words that an entry stands for, in the notation of README.md."""
    if group := re.search(r"\{([^{}]*)\}", entry):
        for choice in tables.get(group[1], group[1]).split(","):
            chosen = entry[: group.start()] + choice + entry[group.end() :]
            yield from expand(chosen, tables)
    elif entry.endswith("+"):
        yield from (entry[:-1], plural(entry[:-1]))
    elif entry.endswith("*"):
        yield from (entry[:-1], *verb_forms(entry[:-1]))
    else:
        yield entry


def read_edits(language: str, name: str) -> set[str]:
    """Return the words of one file in the language's edits folder."""
    path = HERE / language / "edits" / f"{name}.txt"
    tables: dict[str, str] = {}
    words: set[str] = set()
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        text = line.partition("#")[0].replace("ё", "е")
        if table := re.fullmatch(r"(\$\w+) = (\S+)\s*", text):
            tables[table[1]] = table[2]
            continue
        for entry in text.split():
            forms = set(expand(entry.removeprefix("~"), tables))
            if not all(map(WORD[language].fullmatch, forms)):
                raise DataError(
                    f"{path}:{number}: {entry} must give words of 2 to 32 "
                    "lower-case letters of this language"
                )
            words.update(*map(family, forms) if entry[0] == "~" else [forms])
    return words


def apply_edits(language: str, full: set[str], common: set[str]) -> Lists:
    """Edit a source's lists. Blocking beats removal, and removal beats addition."""
    blocked = read_edits(language, "block")
    familiar = read_edits(language, "common-add")
    full = full | familiar | read_edits(language, "add")
    full -= read_edits(language, "remove")
    common = (common | familiar) - read_edits(language, "common-remove")
    valid = full - blocked
    sensitive = read_edits(language, "sensitive") & valid
    common = (common & valid) - sensitive
    return Lists(valid, common, sensitive, blocked, full & blocked)


def read_scowl(folder: Path, spellings: tuple[str, ...], level: int) -> set[str]:
    """Return SCOWL's plain lower-case words up to a level, with accents folded."""
    words: set[str] = set()
    for spelling in spellings:
        paths = list(folder.glob(f"{spelling}-words.[0-9][0-9]"))
        if not paths:
            raise DataError(
                f"no {spelling}-words.* in {folder}: install Debian's scowl "
                "package, or name its folder with --scowl"
            )
        for path in paths:
            if int(path.suffix[1:]) <= level:
                text = unicodedata.normalize("NFD", path.read_text("utf-8"))
                words.update(re.sub("[\u0300-\u036f]", "", text).split())
    return set(filter(WORD["en"].fullmatch, words))


def english(scowl: Path) -> Lists:
    """Make the English lists."""
    spellings = SCOWL_SPELLINGS + SCOWL_VARIANTS
    full = read_scowl(scowl, spellings, FULL_LEVEL)
    # SCOWL often ranks a form above its base: "limestones" is at level 80.
    # Forms of short words are left out, being mostly accidents ("ands", "ons").
    forms = {form for word in full if len(word) > 4 for form in verb_forms(word)}
    rarer = read_scowl(scowl, spellings, INFLECTION_LEVEL)
    full |= forms & rarer & wordfreq.get_frequency_dict("en").keys()
    common = {
        word
        for word in read_scowl(scowl, SCOWL_SPELLINGS, COMMON_LEVEL)
        if wordfreq.zipf_frequency(word, "en") >= COMMON_ENGLISH_ZIPF
    }
    return apply_edits("en", full, common)


def is_common_noun(tag: pymorphy3.tagset.OpencorporaTag) -> bool:
    """Tell whether a form belongs to a noun that is no name, abbreviation or slip."""
    return tag.POS == "NOUN" and NOT_A_WORD.isdisjoint(tag.grammemes)


def russian_nouns(
    morph: pymorphy3.MorphAnalyzer, frequency: dict[str, float]
) -> dict[str, set[str]]:
    """Map each noun's lemma to its nominative spellings: счастие has счастье too."""
    nouns: dict[str, set[str]] = defaultdict(set)
    for word, (paradigm, index) in morph.dictionary.words.iteritems():
        if index != 0:
            continue
        forms = morph.dictionary.build_paradigm_info(paradigm)
        _, lemma_tag, lemma_ending = forms[0]
        if not is_common_noun(lemma_tag):
            continue
        stem = word.removesuffix(lemma_ending)
        for prefix, tag, ending in forms:
            spelling = (prefix + stem + ending).replace("ё", "е")
            # The source gives every -ние a poetic -нье, whether used or not.
            unused_variant = ending.endswith("ье") and spelling not in frequency
            if (
                is_common_noun(tag)
                and (tag.case, tag.number) == ("nomn", lemma_tag.number)
                and WORD["ru"].fullmatch(spelling)
                and (ending == lemma_ending or not unused_variant)
            ):
                nouns[word].add(spelling)
    return nouns


def russian() -> Lists:
    """Make the Russian lists."""
    morph = pymorphy3.MorphAnalyzer(units=[pymorphy3.units.DictionaryAnalyzer()])
    frequency = wordfreq.get_frequency_dict("ru")
    nouns = russian_nouns(morph, frequency)
    shares: dict[str, float] = defaultdict(float)
    for form in list(frequency)[:RUSSIAN_FORMS_COUNTED]:
        for parse in morph.parse(form):
            if is_common_noun(parse.tag) and parse.normal_form in nouns:
                spellings = sorted(nouns[parse.normal_form])
                usual = max(spellings, key=lambda word: frequency.get(word, 0))
                shares[usual] += frequency[form] * parse.score
    common = {
        word
        for word, share in shares.items()
        if share >= COMMON_RUSSIAN_SHARE and len(word) >= COMMON_RUSSIAN_LENGTH
    }
    return apply_edits("ru", set().union(*nouns.values()), common)


def main() -> None:
    """Write the lists, or with --check compare them with those on disk."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=WORD, help="make one language")
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a list is stale"
    )
    parser.add_argument(
        "--scowl",
        type=Path,
        default=Path("/usr/share/dict/scowl"),
        help="SCOWL's folder (default: %(default)s)",
    )
    arguments = parser.parse_args()
    for language in [arguments.only] if arguments.only else WORD:
        lists = english(arguments.scowl) if language == "en" else russian()
        for name, words in vars(lists).items():
            path = HERE / language / f"{name}.txt"
            content = "".join(f"{word}\n" for word in sorted(words)).encode()
            if not arguments.check:
                path.write_bytes(content)
            elif path.read_bytes() != content:
                raise DataError(f"{path} is stale: run generate.py without --check")
            print(f"{language}/{path.name}: {len(words):,} words")


if __name__ == "__main__":
    try:
        main()
    except (DataError, OSError) as error:
        sys.exit(f"generate.py: {error}")
