"""Pictures that stand for a child, or make up their secret. The words are stored, so keep them."""

from shutbox_edu.language import phrase

ANIMALS = {
    "fox": "🦊", "frog": "🐸", "panda": "🐼", "lion": "🦁", "owl": "🦉", "rabbit": "🐰",
    "turtle": "🐢", "whale": "🐳", "bee": "🐝", "cat": "🐱", "dog": "🐶", "penguin": "🐧",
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
    "apple": phrase("apple"), "star": phrase("star"), "car": phrase("car"),
    "fish": phrase("fish"), "tree": phrase("tree"), "ball": phrase("ball"),
    "moon": phrase("moon"), "cake": phrase("cake"), "key": phrase("key"),
    "boat": phrase("boat"), "flower": phrase("flower"), "house": phrase("house"),
}  # fmt: skip
