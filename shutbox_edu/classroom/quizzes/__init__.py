"""The teacher's side of a quiz: its questions, and a class's marks."""
