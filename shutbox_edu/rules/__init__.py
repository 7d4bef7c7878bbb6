"""The three games, as frozen states with pure steps and friendly objects over them."""
