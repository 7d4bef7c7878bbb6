"""The cards that tell each pupil their class code and secret pictures."""

from functools import cache

from markupsafe import Markup

from shutbox_edu.classroom.printing.documents import for_families
from shutbox_edu.classroom.qr import joining_code
from shutbox_edu.language import Language, phrase
from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES, SECRETS
from shutbox_edu.records.learners import Group, Learner


def sign_in_cards(
    group: Group, pupils: list[Learner], join_url: str, language: Language | None = None
) -> str:
    """`join_url` is empty while other devices cannot join."""
    return for_families(
        "sign-in-cards",
        phrase("Sign-in cards"),
        group,
        language,
        pupils=pupils,
        pictures=ANIMALS | SECRETS,
        picture_names=PICTURE_NAMES,
        link=join_url.removeprefix("http://"),
        qr=cache(lambda _language: Markup(join_url and joining_code(join_url, group.id))),
    )
