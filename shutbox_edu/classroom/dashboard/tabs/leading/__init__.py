"""Leading a lesson: the Lessons tab, the projector, and what the two share."""
