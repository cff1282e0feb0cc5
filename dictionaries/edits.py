"""Read the files in */edits/, and apply them to a source's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from endings import family, plural, verb_forms

HERE = Path(__file__).resolve().parent
WORD = {"en": re.compile("[a-z]{2,32}"), "ru": re.compile("[а-я]{2,32}")}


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


def edited_words(language: str, source: set[str]) -> set[str]:
    """Return a source's words with the additions, less the removals."""
    added = read_edits(language, "add") | read_edits(language, "common-add")
    return (source | added) - read_edits(language, "remove")


def make_lists(
    language: str, words: set[str], common: set[str], blocked: set[str]
) -> Lists:
    """Sort edited words into the lists. A blocked word is in no other but withheld."""
    valid = words - blocked
    sensitive = read_edits(language, "sensitive") & valid
    common = common | read_edits(language, "common-add")
    common = (common & valid) - read_edits(language, "common-remove") - sensitive
    return Lists(valid, common, sensitive, blocked, words & blocked)
