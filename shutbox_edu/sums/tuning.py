"""Every number that shapes practice. They are judgement, not measurements of children."""

# What is remembered of one fact.
SECURE_DAYS = 3  # Separate days with a right, unaided answer that make a fact secure.
REVIEW_DAYS = (1, 3, 7, 14)  # The wait after the first such day, the second, and so on.
DAYS_AFTER_SLIP = 1  # The most of those days that survive a slip.
RECENT_KEPT = 8
WRONG_KEPT = 3
HELP_SLIPS = 2  # Slips that raise the help flag...
HELP_CLEARED = 2  # ...unless this many unaided right answers in a row have come since.
