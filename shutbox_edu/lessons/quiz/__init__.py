"""A quiz: questions with marks, and no verdict until the teacher releases it."""
