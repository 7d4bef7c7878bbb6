"""Every number that shapes practice. They are judgement, not measurements of children."""

# What is remembered of one fact.
SECURE_DAYS = 3  # Separate days with a right, unaided answer that make a fact secure.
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

# Forgetting. Stability is in days.
FIRST_STABILITY = 3  # Of a fact that is right when it is first asked.
GROWTH = 1.4  # What a right answer adds, as a share, when the fact was due and never missed.
TRIES_PRESUMED = 3  # Right answers counted in a fact's ease, so that one slip says little.
KEPT_AFTER_SLIP = 0.3
MOST_STABILITY = 180
HELPER_STRETCH = 1.25  # How much longer a secure fact lasts if its helper is secure too.

# What to ask next.
GAP = 2  # Other questions before a fact may be asked again.
WINDOW = 10
MISSES_BORNE = 4  # With more misses than this in the last WINDOW questions, nothing new is asked.
MISSES_RUNNING = 3  # After this many in a row, the best known fact is asked.
NEW_CHOICE = 4  # A new fact is any of the next few, so that one answer does not hint at the next.
SLOW_NEED = 3.0  # A fact that is right, but worked out, is needed so many times as much.
GAPS_EVERY = 4  # One question in so many looks for gaps in what placement passed over.
FOCUS_SHARE = 0.7  # The chance, for each question, of a level or facts that have been chosen.

# Levels.
PLACEMENT_RUN = 2  # Right answers that pass a level in placement, and misses that stop at it.
UP_RIGHT = 3  # Go up after this many right answers, once every fact has been met...
UP_KNOWN = 0.7  # ...if this share of them were right when last asked.
LEVEL_WINDOW = 15
DOWN_WRONG = 10  # Go down with this many misses in the last LEVEL_WINDOW questions.

# A sitting. At a quarter of a minute each, its questions take five minutes.
SITTING = 20
PUZZLE_ROLLS = 3  # The last questions of a sitting are the rolls of one puzzle box...
SHORTEST_WITH_PUZZLE = 10  # ...unless it is shorter than this.
DAILY_HEAPS = 3  # Days before a daily puzzle can come again. Level 1 has only seven to share out.
SPARE_TILES = 3  # The most tiles offered beside the two that make the target.
TILES_SHARE = 0.3
MISSING_SHARE = {3: 1.0, 5: 0.3}  # By level, among questions that are answered with a number.
