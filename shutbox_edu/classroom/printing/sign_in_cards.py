"""The cards that tell each pupil their class code and secret pictures."""

from markupsafe import Markup

from shutbox_edu.classroom.printing.documents import filled
from shutbox_edu.classroom.qr import joining_code
from shutbox_edu.language import ENGLISH, Language, phrase
from shutbox_edu.pictures.badges import ANIMALS, PICTURE_NAMES, SECRETS
from shutbox_edu.records.people import Group, Learner


def sign_in_cards(
    group: Group, pupils: list[Learner], join_url: str, language: Language = ENGLISH
) -> str:
    """`join_url` is empty while other devices cannot join."""
    return filled(
        "sign-in-cards",
        phrase("Sign-in cards"),
        language,
        group=group,
        pupils=pupils,
        pictures=ANIMALS | SECRETS,
        picture_names=PICTURE_NAMES,
        link=join_url.removeprefix("http://"),
        qr=lambda: Markup(join_url and joining_code(join_url, group.id)),  # In the cards' language.
    )
