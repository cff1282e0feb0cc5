"""The regular endings of English words."""

import re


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


def comparatives(word: str) -> set[str]:
    """Return the regular -er and -est forms, without doubling."""
    stem = re.sub("(?<=[^aeiou])y$", "i", word).removesuffix("e")
    return {stem + "er", stem + "est"}


def possible_inflections(word: str) -> set[str]:
    """Return what any rule could make of a word, whatever its part of speech."""
    doubled = {word + word[-1] + ending for ending in ("ed", "ing")}
    graded = comparatives(word) if word.endswith("y") else set()
    plurals = {word + "es"} if word.endswith("o") else set()
    return verb_forms(word) | doubled | graded | plurals


def family(word: str) -> set[str]:
    """Return an English word with every form that regular endings could make of it."""
    stem = re.sub("y$", "i", word)
    endings = ("ly", "ness", "er", "est") if stem != word else ("ly", "ness")
    return {word} | verb_forms(word) | {stem + ending for ending in endings}
