"""Make the Russian lists from OpenCorpora, Lebedev's dictionary and wordfreq."""

import re
from collections import defaultdict
from pathlib import Path

import pymorphy3  # type: ignore[import-untyped]
import wordfreq

from edits import WORD, DataError, Lists, edited_words, make_lists, read_edits

# Where Debian puts the dictionary.
LEBEDEV_FILE = Path("/usr/share/hunspell/ru_RU.dic")

# OpenCorpora's marks for names, abbreviations and misspellings.
NAME = frozenset(("Name", "Surn", "Patr", "Geox", "Orgn", "Trad"))
NOT_A_WORD = NAME | {"Init", "Abbr", "Erro", "Dist"}
FORMS_COUNTED = 200_000
# A noun's share of running text, all its forms together: about the first 8,000.
COMMON_SHARE = 2.238e-6
# The counts of shorter nouns are mostly those of particles and abbreviations.
COMMON_LENGTH = 4
# Пол- and a genitive, as in полкилометра, is a phrase that is written as one word.
HALF = re.compile("пол(.{3,})")


def fold(word: str) -> str:
    """Write ё as е."""
    return word.replace("ё", "е")


def analyzer() -> pymorphy3.MorphAnalyzer:
    """Return an analyzer that reads OpenCorpora's words, and guesses no others."""
    return pymorphy3.MorphAnalyzer(units=[pymorphy3.units.DictionaryAnalyzer()])


def read_lebedev(path: Path) -> set[str]:
    """Return the headwords of the Hunspell dictionary."""
    if not path.exists():
        raise DataError(
            f"no {path}: install Debian's hunspell-ru package, "
            "or name its ru_RU.dic with --hunspell"
        )
    return {fold(line.partition("/")[0]) for line in path.read_text("utf-8").split()}


def is_common_noun(tag: pymorphy3.tagset.OpencorporaTag) -> bool:
    """Tell whether a form belongs to a noun that is no name, abbreviation or slip."""
    return tag.POS == "NOUN" and NOT_A_WORD.isdisjoint(tag.grammemes)


def read_nouns(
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
            spelling = fold(prefix + stem + ending)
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


def is_half(morph: pymorphy3.MorphAnalyzer, word: str) -> bool:
    """Tell whether a noun is only пол- before the genitive of another."""
    half = HALF.fullmatch(word)
    if not half or word[-1] not in "аяиы":
        return False
    # The source calls these neuter, unlike половина and поляна.
    is_neuter = any(parse.tag.gender == "neut" for parse in morph.parse(word))
    return is_neuter and any(p.tag.case == "gent" for p in morph.parse(half[1]))


def blocked_words(morph: pymorphy3.MorphAnalyzer) -> set[str]:
    """Return the listed words, and each inflection of them that OpenCorpora has.

    A form of an innocent word stays: сук is a bough.
    """
    listed = read_edits("ru", "block")
    forms = {
        fold(form.word)
        for word in listed
        for parse in morph.parse(word)
        if fold(parse.normal_form) == word and NAME.isdisjoint(parse.tag.grammemes)
        for form in parse.lexeme
    }
    return listed | {
        form
        for form in filter(WORD["ru"].fullmatch, forms)
        if all(fold(parse.normal_form) in listed for parse in morph.parse(form))
    }


def make(lebedev: set[str]) -> Lists:
    """Make the Russian lists."""
    morph = analyzer()
    frequency = wordfreq.get_frequency_dict("ru")
    nouns = read_nouns(morph, frequency)

    # OpenCorpora has many names, slips and coinages among its nouns. One is kept if
    # Lebedev has it too, or if wordfreq has seen a form that can be nothing else.
    words = {word for spellings in nouns.values() for word in spellings} & lebedev
    shares: dict[str, float] = defaultdict(float)
    for rank, (form, share) in enumerate(frequency.items()):
        parses = morph.parse(form)
        readings = [
            p for p in parses if is_common_noun(p.tag) and p.normal_form in nouns
        ]
        for parse in readings:
            spellings = sorted(nouns[parse.normal_form])
            usual = max(spellings, key=lambda word: frequency.get(word, 0))
            if rank < FORMS_COUNTED:
                shares[usual] += share * parse.score
            if readings == parses and len({p.normal_form for p in parses}) == 1:
                words.add(usual)
                words.update(w for w in spellings if w in frequency and w[-2:] != "ье")
    words = {word for word in words if not is_half(morph, word)}

    common = {
        word
        for word, share in shares.items()
        if share >= COMMON_SHARE and len(word) >= COMMON_LENGTH
    }
    return make_lists("ru", edited_words("ru", words), common, blocked_words(morph))
