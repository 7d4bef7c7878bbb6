"""Plain Voila: the `shutbox` template, and what it has a page's kernel do."""
