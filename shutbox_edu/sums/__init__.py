"""Addition facts: what a child knows, what to ask next, and how to explain it."""
