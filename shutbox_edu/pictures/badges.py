"""Pictures that stand for a child, or make up their secret. The words are stored, so keep them."""

from shutbox_edu.language import Language, Phrase, phrase

# Each is one character from Emoji 11 or earlier, which iOS 16 and Windows 10 draw in colour.
ANIMALS = {
    "fox": "🦊", "frog": "🐸", "panda": "🐼", "lion": "🦁", "owl": "🦉", "rabbit": "🐰",
    "turtle": "🐢", "whale": "🐳", "bee": "🐝", "cat": "🐱", "dog": "🐶", "penguin": "🐧",
    "tiger": "🐯", "koala": "🐨", "octopus": "🐙", "giraffe": "🦒", "butterfly": "🦋",
    "unicorn": "🦄", "crab": "🦀", "elephant": "🐘", "parrot": "🦜", "hedgehog": "🦔",
    "dolphin": "🐬", "zebra": "🦓", "ladybird": "🐞", "bear": "🐻", "crocodile": "🐊",
    "chick": "🐤", "kangaroo": "🦘", "mouse": "🐭", "dinosaur": "🦕", "sheep": "🐑",
    "peacock": "🦚", "deer": "🦌", "swan": "🦢", "camel": "🐫", "bat": "🦇",
    "eagle": "🦅", "snake": "🐍", "rooster": "🐓",
}  # fmt: skip

# Different in outline, so that they can be told apart on a black-and-white card.
SECRETS = {
    "apple": "🍎", "star": "⭐", "car": "🚗", "fish": "🐟", "tree": "🌳", "ball": "⚽",
    "moon": "🌙", "cake": "🎂", "key": "🔑", "boat": "⛵", "flower": "🌼", "house": "🏠",
}  # fmt: skip

# What each animal and secret picture is called on a screen or a card.
PICTURE_NAMES = {
    "fox": phrase("fox"), "frog": phrase("frog"), "panda": phrase("panda"),
    "lion": phrase("lion"), "owl": phrase("owl"), "rabbit": phrase("rabbit"),
    "turtle": phrase("turtle"), "whale": phrase("whale"), "bee": phrase("bee"),
    "cat": phrase("cat"), "dog": phrase("dog"), "penguin": phrase("penguin"),
    "tiger": phrase("tiger"), "koala": phrase("koala"),
    "octopus": phrase("octopus"), "giraffe": phrase("giraffe"),
    "butterfly": phrase("butterfly"), "unicorn": phrase("unicorn"),
    "crab": phrase("crab"), "elephant": phrase("elephant"),
    "parrot": phrase("parrot"), "hedgehog": phrase("hedgehog"),
    "dolphin": phrase("dolphin"), "zebra": phrase("zebra"),
    "ladybird": phrase("ladybird"), "bear": phrase("bear"),
    "crocodile": phrase("crocodile"), "chick": phrase("chick"),
    "kangaroo": phrase("kangaroo"), "mouse": phrase("mouse"),
    "dinosaur": phrase("dinosaur"), "sheep": phrase("sheep"),
    "peacock": phrase("peacock"), "deer": phrase("deer"),
    "swan": phrase("swan"), "camel": phrase("camel"),
    "bat": phrase("bat"), "eagle": phrase("eagle"),
    "snake": phrase("snake"), "rooster": phrase("rooster"),
    "apple": phrase("apple"), "star": phrase("star"), "car": phrase("car"),
    "fish": phrase("fish"), "tree": phrase("tree"), "ball": phrase("ball"),
    "moon": phrase("moon"), "cake": phrase("cake"), "key": phrase("key"),
    "boat": phrase("boat"), "flower": phrase("flower"), "house": phrase("house"),
}  # fmt: skip


class _AnimalsName(Phrase):
    def in_language(self, language: Language) -> str:
        animal, space, number = self.partition(" ")
        word = PICTURE_NAMES[animal.lower()].in_language(language)
        return f"{word[0].upper()}{word[1:]}{space}{number}"


def as_shown(name: str, picture: str) -> str:
    """A child who is called after their own animal, such as "Fox 3", has that word translated."""
    animal, _, number = name.partition(" ")
    given = picture in ANIMALS and animal == picture.title() and not any(map(str.isalpha, number))
    return _AnimalsName(name) if given else name
