"""Changing the rules: a pupil invents a game, tests it, and publishes it for the class."""
