"""The words that pupils put in and around a number.

They are read the same whatever language is on show.
"""

import re

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = {
    **{word: n for n, word in enumerate(_SMALL.split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
}
_BOTTOMS = {word: n for n, word in enumerate(_PARTS.split(), 2)}
_BOTTOMS |= {"halves": 2, "fourth": 4, "eighteenth": 18, "thirty-sixth": 36}
_SCALES = {"hundred": 100, "thousand": 1000}
_MEANINGS = {
    "impossible": "0%",
    "never": "0%",
    "no chance": "0%",
    "certain": "100%",
    "none": "0",
    "nothing": "0",
    "nought": "0",
}
# Only words that cannot change an answer: not "than", "or", "not", "less" or "loss".
_PADDING = re.compile(
    r"""\b(a|about|approx|approximately|around|roughly|exactly|it's|it|its|is|the|every|i|think
    |answer|probability|more|(chance|gain|point|counter|move|roll|cell|throw|way)s?
    )\b\.?|[~≈!?]""",
    re.VERBOSE,
)
_MINUS = re.compile(r"\b(minus|negative|menos|moins|سالب|ناقص) ")
_OUT_OF = re.compile(r"\b(de cada|de|entre|sobre|sur|z|na|من أصل|من|على)(?= \d)")
# A plural is a unit, unless it is part of the number, in English, Spanish or French.
_PLURAL = re.compile(
    r"""\b(?!tens|hundreds|thousands|dozens|thirds|quarters|halves|evens)
    (?!\w*(avos|cientos|imos|iemes)\b|(medi|terci|cuart|quint|sext|noven|men)os|d[eo]cenas|negativ)
    (?!centenas|centaines|mill|miles|mitades|moities|negatifs)
    (?!(dos|tres|seis|trois|demis|tiers|quarts|cents|dizaines|douzaines|moins|pas)\b)
    [a-z]{2,}(?<!th)(?<!llion)(?<![su])s\b\.?""",
    re.VERBOSE,
)


def in_digits(text: str) -> str:
    """Twenty-five becomes 25, a hundred 100, and two thirds 2/3."""
    text = re.sub(r"\bonce(?= (in|every|out))", "1", text)  # Alone, it is also Spanish for 11.
    text = re.sub(rf"\b({_any(_TENS)})[ -]({_any(_SMALL)})\b", _added, text)
    text = re.sub(r"thirty-sixth|[a-z]+", lambda word: str(_NUMBERS.get(word[0], word[0])), text)
    text = re.sub(r"(?<![\w.,])(a|\d+) (hundred|thousand)\b", _scaled, text)
    text = re.sub(rf"(?:(?<![\w.,])(a|\d+)[ -]|^)({'|'.join(_BOTTOMS)})s?\b", _fraction, text)
    text = re.sub(r"(/ ?\d+)(st|nd|rd|th)s?\b", r"\1", text)
    text = re.sub(r"(?<=\d) and (?=\d+/)", " ", text)
    text = _OUT_OF.sub("of", _MINUS.sub("-", text))
    return re.sub(r" ?\bpoint (?=\d)", ".", text)


def bare(text: str) -> str:
    """Without words such as "about" and "moves". Their spaces stay, to keep numbers apart."""
    for words, number in _MEANINGS.items():
        text = re.sub(rf"\b{words}\b", number, text)
    return _PLURAL.sub(_unless_leading, _PADDING.sub(" ", text))


def _unless_leading(word: re.Match[str]) -> str:
    """A plural is a unit after its number. Before it, it may be another language's minus."""
    before, after = word.string[: word.start()], word.string[word.end() :]
    leads = re.match(r" *[-+.]?\d", after) and not re.search(r"\d[^=]*$", before)
    return word[0] if leads else " "


def _any(words: str) -> str:
    return "|".join(words.split())


def _added(found: re.Match[str]) -> str:
    return str(_NUMBERS[found[1]] + _NUMBERS[found[2]])


def _count(word: str | None) -> int:
    return int(word) if word and word != "a" else 1


def _scaled(found: re.Match[str]) -> str:
    return str(_count(found[1]) * _SCALES[found[2]])


def _fraction(found: re.Match[str]) -> str:
    return f"{_count(found[1])}/{_BOTTOMS[found[2]]}"
