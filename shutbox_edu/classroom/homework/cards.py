"""The home cards of a class, to print."""

from markupsafe import Markup

from shutbox_edu.classroom import qr
from shutbox_edu.classroom.homework.address import caution
from shutbox_edu.classroom.printing.documents import for_families
from shutbox_edu.classroom.reports.sums import Pupil
from shutbox_edu.language import Language, phrase
from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES
from shutbox_edu.records import Store
from shutbox_edu.records.home.cards import MOST_FACTS, Card
from shutbox_edu.records.learners import Group
from shutbox_edu.records.overview import AtHome
from shutbox_edu.sums.boxes import full_levels
from shutbox_edu.sums.facts import furthest


def card_for(pupil: Pupil, now: float, at_home: AtHome | None, group: Group) -> Card:
    who = pupil.learner
    line = round(who.line) if who.line else None
    stays = who.level is not None
    level = who.level if stays else furthest(pupil.level, at_home.level if at_home else None)
    teaching = (level, stays, line, pupil.focus(now), who.supports)
    language = who.language.at_home(group.language)
    toys = frozenset(full_levels(pupil.memories))
    return Card(who.id, who.picture, int(now), *teaching, group.age, toys, language)


def home_cards(
    store: Store, pupils: list[Pupil], group: Group, site: str, language: Language | None = None
) -> str:
    now, at_home = store.database.clock(), store.overview.from_home(group.id)
    cards = [card_for(pupil, now, at_home.get(pupil.learner.id), group) for pupil in pupils]
    links = [card.link(site) for card in cards]
    return for_families(
        "home-cards",
        phrase("Home cards"),
        group,
        language,
        cards=[(pupil.learner, link) for pupil, link in zip(pupils, links, strict=True)],
        animals=ANIMALS,
        picture_names=PICTURE_NAMES,
        code=lambda link: Markup(qr.code(link, phrase("QR code for practice at home"))),
        cut_short=any(card.focus and len(card.focus.chosen) > MOST_FACTS for card in cards),
        most_facts=MOST_FACTS,
        caution=caution(site),
    )
