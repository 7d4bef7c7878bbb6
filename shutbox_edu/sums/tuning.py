"""Every number that shapes practice. They are judgement, not measurements of children."""

# What is remembered of one fact.
SECURE_DAYS = 3  # Separate days with a right, unaided answer that make a fact secure.
REVIEW_DAYS = (1, 3, 7, 14)  # The wait after the first such day, the second, and so on.
DAYS_AFTER_SLIP = 1  # The most of those days that survive a slip.
RECENT_KEPT = 8
WRONG_KEPT = 3
HELP_SLIPS = 2  # Slips that raise the help flag...
HELP_CLEARED = 2  # ...unless this many unaided right answers in a row have come since.

# Fluency. Only right, unaided answers that were typed are timed.
RECALL_SECONDS = 6.0  # The usual line between recalling a fact and working it out.
KINDS_ALLOWANCE = 2  # Sums of two digits are worked out by anyone, so their line is later.
TIMES_KEPT = 3
TIMES_NEEDED = 2  # One slow answer may be a child looking out of the window.
LONGEST_TIMED = 120.0  # Past this many seconds the child was doing something else.

# What to ask next. Shares are counts within the last WINDOW questions.
WINDOW = 10
GAP = 2  # Other questions before a fact may be asked again.
WEAK_SHARE = 3  # Weak facts get a turn while they have had fewer than this...
BACKLOG_SHARE = 7  # ...or than this, when there are more than FEW_WEAK of them.
FEW_WEAK = 5
MISSES_BORNE = 4  # With this many misses, new facts and the backlog are held back.
MISSES_RUNNING = 3  # After this many in a row, a known fact of an earlier level is asked.
RETURNS_KEPT = 3  # Slipped facts that may queue for an early return.
# Other facts take turns by how long they have waited, times these weights.
NEW_WEIGHT = 8.0
HELD_BACK_WEIGHT = 0.2
DUE_WEIGHT = 3.0
FRAGILE_WEIGHT = 4.0  # Missed not long ago, and not yet secure.
SLOW_WEIGHT = 3.0  # Right, but worked out.
# These shares are chances, for each question.
REVIEW_SHARES = (0.25, 0.5)  # Of earlier levels: the least and the most...
OWN_WEIGHT = 3  # ...as one waiting fact of the level's own counts for this many of theirs...
SPARE_REVIEW_SHARE = 0.75  # ...or this, when none of its own is waiting.
FOCUS_SHARE = 0.7  # Of facts that a teacher has chosen.

# Levels.
PLACEMENT_RUN = 2  # Right answers that pass a level in placement, and misses that stop at it.
LEVEL_WINDOW = 15  # Questions at a level before it can change.
UP_RIGHT = 11  # Go up with this many of them right...
UP_KNOWN = 0.8  # ...if this share of the level's facts were right when last asked.
DOWN_RIGHT = 6  # Go down with no more than this many right.

# A sitting. At a quarter of a minute each, its questions take five minutes.
SITTING = 20
PUZZLE_ROLLS = 3  # The last questions of a sitting are the rolls of one puzzle box.
DAILY_HEAPS = 3  # Days before a daily puzzle can come again. Level 1 has only seven to share out.
SPARE_TILES = 3  # The most tiles offered beside the two that make the target.
TILES_SHARE = 0.3
MISSING_SHARE = {3: 1.0, 5: 0.3}  # By level, among questions that are answered with a number.
