"""Homework, for the teacher: where the site is, the cards, and the files that come back."""
