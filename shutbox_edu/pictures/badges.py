"""Pictures that stand for a child, or make up their secret. The words are stored, so keep them."""

ANIMALS = {
    "fox": "🦊", "frog": "🐸", "panda": "🐼", "lion": "🦁", "owl": "🦉", "rabbit": "🐰",
    "turtle": "🐢", "whale": "🐳", "bee": "🐝", "cat": "🐱", "dog": "🐶", "penguin": "🐧",
}  # fmt: skip

# Different in outline, so that they can be told apart on a black-and-white card.
SECRETS = {
    "apple": "🍎", "star": "⭐", "car": "🚗", "fish": "🐟", "tree": "🌳", "ball": "⚽",
    "moon": "🌙", "cake": "🎂", "key": "🔑", "boat": "⛵", "flower": "🌼", "house": "🏠",
}  # fmt: skip
