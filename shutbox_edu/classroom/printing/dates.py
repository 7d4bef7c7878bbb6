"""Dates as a family reads them. A translation may put the day, month and year in any order."""

from datetime import date

from shutbox_edu.language import phrase, phrase_meaning

MONTHS = (  # As each is written in a date, in full and cut short.
    (phrase("January"), phrase("Jan")),
    (phrase("February"), phrase("Feb")),
    (phrase("March"), phrase("Mar")),
    (phrase("April"), phrase("Apr")),
    (phrase("May"), phrase_meaning("cut short", "May")),
    (phrase("June"), phrase("Jun")),
    (phrase("July"), phrase("Jul")),
    (phrase("August"), phrase("Aug")),
    (phrase("September"), phrase("Sep")),
    (phrase("October"), phrase("Oct")),
    (phrase("November"), phrase("Nov")),
    (phrase("December"), phrase("Dec")),
)


def long_date(day: date) -> str:
    month, _ = MONTHS[day.month - 1]
    # Translators: a date, such as 5 September 2026. Its spaces do not break.
    return phrase("{day}\u00a0{month}\u00a0{year}", day=day.day, month=month, year=day.year)


def short_date(day: date) -> str:
    _, month = MONTHS[day.month - 1]
    # Translators: a date, such as 5 Sep 2026.
    return phrase("{day} {short_month} {year}", day=day.day, short_month=month, year=day.year)


def day_and_month(day: date) -> str:
    _, month = MONTHS[day.month - 1]
    # Translators: a date under a bar of a chart, such as 5 Sep.
    return phrase("{day} {short_month}", day=day.day, short_month=month)
