"""Joining a learner's work from elsewhere to their work here.

Homework, a hand-over file, a family's copy and a child who is on the list twice all come this way.
"""
