"""Sums practice without a screen."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from shutbox_edu.language import phrase, sentences
from shutbox_edu.rules.dice import generator
from shutbox_edu.rules.errors import ShutboxError, no_others, whole
from shutbox_edu.rules.tiles import Move, as_tiles
from shutbox_edu.sums import puzzles, tuning
from shutbox_edu.sums.boxes import is_unfound
from shutbox_edu.sums.explanations import Explanation, explain, praise
from shutbox_edu.sums.facts import (
    DOTTED_LEVELS,
    EVERY_FACT,
    KINDS,
    LEVELS,
    MISSING_PARTS,
    TOP,
    Fact,
)
from shutbox_edu.sums.focus import Focus
from shutbox_edu.sums.ladder import Ladder
from shutbox_edu.sums.memory import Attempt, Memory, remember
from shutbox_edu.sums.posing import pose, toy_for
from shutbox_edu.sums.position import Position, Progress
from shutbox_edu.sums.puzzles import Puzzle
from shutbox_edu.sums.questions import Question, shuffled
from shutbox_edu.sums.scheduler import Schedule
from shutbox_edu.sums.tally import Tally
from shutbox_edu.sums.tile_marking import mark_pick

LARGEST_ANSWER = 999


@dataclass(frozen=True)
class Reply:
    """The reply to an answer or a hint: its `words`, and whether the answer was `correct`."""

    correct: bool
    words: str
    attempts: tuple[Attempt, ...] = ()  # For whoever keeps the child's records.
    explanation: Explanation | None = None
    box_shut: bool = False

    def __repr__(self) -> str:
        return f"<Reply: {self.words}>"


class Sums:
    """Asks the sums that a child most needs. It stores nothing and never runs out.

    With no `level`, a short placement finds one, and it then moves with the child. A chosen level
    stays put. Every answer is a number, unless `boxes` adds the questions that are answered with
    tiles. `clock` and `memories` are for the practice screen, and are not public.
    """

    def __init__(
        self,
        level: int | None = None,
        seed: int | None = None,
        *,
        boxes: bool = False,
        clock: Callable[[], float] = time.time,
        memories: Mapping[Fact, Memory] | None = None,
        **unknown: object,
    ) -> None:
        no_others(unknown, ["level", "seed", "boxes"])
        self.recall(memories or {}, clock)
        self.direct(None, tuning.RECALL_SECONDS)
        luck = int(generator(seed).random() * 2**32)
        self._at = Position(luck, bool(boxes), _ladder(level), Schedule())

    @property
    def level(self) -> int:
        """The id of the level that the child is on now."""
        return self._at.ladder.level

    @property
    def set_level(self) -> int | None:
        """A level that is asked for now in place of the child's own."""
        return self.focus.level if self.focus else self._at.visiting

    @property
    def asked_level(self) -> int:
        return self.level if self.set_level is None else self.set_level

    @property
    def placing(self) -> bool:
        return self._at.ladder.placing

    @property
    def focus(self) -> Focus | None:
        """The teacher's, while it holds."""
        return self._focus if self._focus and self._focus.holds(self._clock()) else None

    @property
    def automatic(self) -> bool:
        """Whether the level moves with the child."""
        return self._at.ladder.climbs

    @property
    def memories(self) -> dict[Fact, Memory]:
        return dict(self._memories)

    @property
    def puzzle(self) -> Puzzle | None:
        return self._at.puzzle

    @property
    def explanation(self) -> Explanation | None:
        """The help that a slip or a hint has brought for the current question."""
        question, progress = self._at.question, self._at.progress
        if question and question.parts and progress.helped:
            return explain(question, tell=progress.told)
        return None

    @property
    def told(self) -> bool:
        """Whether the child has slipped again after help, so that it now gives the answer."""
        return self._at.progress.told

    @property
    def luck(self) -> Random:
        """The same for as long as one question is out."""
        return Random(f"{self._at.seed} {self._at.turn}")

    @property
    def tally(self) -> Tally:
        return self._at.tally

    @property
    def questions_left(self) -> int:
        return max(0, self.length - self.tally.questions)

    @property
    def done(self) -> bool:
        """Whether the sitting is over. More can still be asked."""
        return not self.questions_left

    def recall(self, memories: Mapping[Fact, Memory], clock: Callable[[], float]) -> None:
        """Take up what the child knows now, which games and lessons add to."""
        self._memories = dict.fromkeys(EVERY_FACT, Memory()) | dict(memories)
        self._clock = clock

    def direct(self, focus: Focus | None, line: float | None, length: int = tuning.SITTING) -> None:
        """Take up the teacher's focus, the length of a sitting, and their line for recall.

        With no line, nothing is timed.
        """
        self._focus, self._line, self.length = focus, line, length

    def next_sitting(self) -> None:
        """Start the tally again. The level and the weak facts carry over."""
        self._change(tally=Tally())
        self.visit(None)
        if self.puzzle:  # The last sitting was cut short.
            self._drop_question()

    def choose_level(self, level: int | None, climbs: bool = False) -> None:
        """Stay at a level, unless it `climbs`, or with None be placed afresh, in mid-sitting."""
        self.visit(None)
        if level is None and self.automatic:
            return
        at, ladder = self._at, _ladder(level)
        ladder = replace(ladder, climbs=ladder.climbs or climbs)
        self._change(ladder=ladder)
        if (ladder.level, ladder.placing) != (at.ladder.level, at.ladder.placing):
            self._drop_question()

    def visit(self, level: int | None) -> None:
        """Ask a level for the rest of this sitting. The child's own stays as it is."""
        if level != self._at.visiting:
            self._change(visiting=level)
            self._drop_question()

    def _drop_question(self) -> None:
        at = self._at
        # A fact whose answer has just been shown must not come straight back as a fresh question.
        if at.question and at.question.fact and at.progress.helped:
            self._change(schedule=at.schedule.after(at.question.fact, False))
        self._change(question=None, puzzle=None, progress=Progress())

    def set_puzzle(self, puzzle: Puzzle) -> None:
        """Ask this puzzle's rolls next."""
        self._change(progress=Progress())
        self._show(puzzle)

    def ask(self) -> Question:
        """The current question. It stays the same until it is answered rightly."""
        return self._at.question or self._begin()

    def answer(self, given: int | Iterable[int], seconds: float | None = None) -> Reply:
        """Answer with a number, or with tiles if the question offers them.

        `seconds` is the thinking time, and is for the practice screen.
        """
        question = self._asked()
        if not question.parts:
            if as_tiles(given, LARGEST_ANSWER):
                raise ShutboxError(question.words)
            self.take_back()
            return Reply(True, phrase("Try another way."))
        progress, move = self._at.progress, Move()
        if question.tiles:
            tiles = [given] if isinstance(given, int) else given
            first = not progress.tried
            pick = mark_pick(tiles, question.tiles, [question.target], first, progress.helped)
            move, number, correct = pick.move, sum(pick.move), pick.right
        else:
            number = whole(given, "The answer", 0, LARGEST_ANSWER)
            correct = number == question.solution
        if question.kind != "puzzle":
            timed = None if question.tiles or progress.tried else self._timed(seconds)
            found = _attempts(question, correct, number, timed)
        else:  # The child chooses the sum, as in a game. After a clue, either sum may be the slip.
            found = [] if question.clue else pick.attempts
        attempts = self._record(found, question)
        slipped, told = progress.slipped or not correct, progress.helped and not correct
        self._change(progress=replace(progress, tried=True, slipped=slipped, told=told))
        if not correct:
            explanation = explain(question, tell=True)
            words = sentences(phrase("Not quite."), explanation.words)
            return Reply(False, words, attempts, explanation)
        solved = question.solved_by(move)
        if self.puzzle:
            return self._play(self.puzzle.after(move), solved, attempts)
        self._finish(question)
        return Reply(True, praise(solved), attempts)

    def hint(self) -> Reply:
        """Help before answering. At a puzzle's dead end, it takes the last move back first."""
        if not self._asked().parts:
            self.take_back()
        question, progress = self._asked(), self._at.progress
        attempts: tuple[Attempt, ...] = ()
        if not progress.helped:
            self._change(progress=replace(progress, hinted=True))
            # Help with a puzzle's strategy says nothing against a fact.
            if question.kind != "puzzle":
                attempts = self._record(_attempts(question, False, None), question)
                self._change(progress=replace(self._at.progress, tried=True))
        explanation = explain(question, tell=progress.slipped)
        return Reply(False, explanation.words, attempts, explanation)

    def take_back(self) -> None:
        """Take back the move that led a puzzle to a dead end."""
        if not (self.puzzle and self.puzzle.dead_end):
            raise ShutboxError(phrase("There is no move to take back."))
        self._show(self.puzzle.taken_back())

    def to_dict(self) -> dict[str, Any]:
        """The whole position, ready for JSON. The child's memories are not part of it."""
        return self._at.to_dict()

    @classmethod
    def from_dict(
        cls,
        saved: dict[str, Any],
        *,
        clock: Callable[[], float] = time.time,
        memories: Mapping[Fact, Memory] | None = None,
    ) -> Self:
        sums = cls(clock=clock, memories=memories)
        sums._at = Position.from_dict(saved)
        return sums

    def __repr__(self) -> str:
        return f"<Sums: level {self.level}, {LEVELS[self.level].name}. {self.tally.words}>"

    def _change(self, **changes: Any) -> None:
        self._at = replace(self._at, **changes)

    def _asked(self) -> Question:
        if self._at.question is None:
            raise ShutboxError("There is no question yet. Get one with ask().")
        return self._at.question

    def _begin(self) -> Question:
        at, random = self._at, self.luck
        if at.puzzle:
            return self._show(at.puzzle)
        ladder, aside = at.ladder, bool(self.focus) or self.set_level is not None
        if self.set_level is not None:
            ladder = Ladder(self.set_level, placing=False, climbs=False)
        placing = ladder.placing and not aside
        if placing:
            fact = shuffled(at.schedule.rested(ladder.probes) or ladder.probes, random)[0]
        elif at.boxes and ladder.earlier and self._puzzle_is_next():
            return self._show(puzzles.for_level(ladder.level, random))
        else:
            pool, new = self._pool(ladder, random)
            fact = at.schedule.choose(pool, new, self._memories, self._clock(), random, self._line)
        review = ladder.climbs and fact not in LEVELS[ladder.level].facts
        toy = toy_for(fact, ladder.level)
        if review and MISSING_PARTS in ladder.earlier and is_unfound(fact, self._memories[fact]):
            toy = MISSING_PARTS
        question = pose(fact, toy, random, at.boxes and not placing)
        self._change(question=question, progress=Progress(aside=aside))
        return question

    def _puzzle_is_next(self) -> bool:
        left = -self.tally.questions % self.length
        return left == tuning.PUZZLE_ROLLS and self.length >= tuning.SHORTEST_WITH_PUZZLE

    def _pool(self, ladder: Ladder, random: Random) -> tuple[list[Fact], list[Fact]]:
        """The facts that may be asked, and those of them to bring in next."""
        memories, own = self._memories, list(LEVELS[ladder.level].facts)
        chosen = self._at.schedule.rested(self.focus.chosen) if self.focus else []
        if (chosen or not ladder.climbs) and random.random() < tuning.FOCUS_SHARE:
            unmet = [fact for fact in chosen if not memories[fact].seen]
            return (chosen, unmet) if chosen else (own, ladder.unmet(memories))
        behind, unmet = ladder.behind(memories), ladder.unmet(memories)
        passed_over = [fact for fact in reversed(behind) if not memories[fact].seen]
        if passed_over and not (unmet and self._at.turn % tuning.GAPS_EVERY):
            unmet = passed_over
        return behind + own, unmet

    def _timed(self, seconds: float | None) -> float | None:
        if self._line is None or seconds is None or not 0 < seconds <= tuning.LONGEST_TIMED:
            return None
        return round(seconds, 1)

    def _show(self, puzzle: Puzzle) -> Question:
        question = puzzle.question(dots=(puzzle.level or self.asked_level) in DOTTED_LEVELS)
        self._change(puzzle=puzzle, question=question)
        return question

    def _play(self, puzzle: Puzzle, solved: Question, attempts: tuple[Attempt, ...]) -> Reply:
        if puzzle.dead_end:
            return Reply(True, sentences(praise(solved), self._show(puzzle).words), attempts)
        self._finish(self._asked())
        if puzzle.open_tiles:
            self._change(puzzle=puzzle)
            return Reply(True, praise(solved), attempts)
        self._change(puzzle=None, tally=replace(self.tally, boxes=self.tally.boxes + 1))
        return Reply(True, praise(solved, box_shut=True), attempts, box_shut=True)

    def _record(self, found: list[Attempt], question: Question) -> tuple[Attempt, ...]:
        """Remember attempts, marked with the help and the tries that came before them."""
        progress, now = self._at.progress, self._clock()
        attempts = tuple(
            replace(attempt, kind=question.kind, hinted=progress.helped, retry=progress.tried)
            for attempt in found
        )
        for attempt in attempts:
            before = self._memories[attempt.fact]
            after = self._memories[attempt.fact] = remember(before, attempt, now)
            self._change(tally=self.tally.noting(attempt.fact, before, after))
        return attempts

    def _finish(self, question: Question) -> None:
        at, unaided = self._at, not self._at.progress.helped
        ladder, tally = at.ladder, at.tally.after(unaided, question.is_counting)
        if question.fact and question.kind != "puzzle":
            if not at.progress.aside:
                ladder = ladder.after(unaided, self._memories)
            self._change(schedule=at.schedule.after(question.fact, unaided), ladder=ladder)
        if not at.ladder.placing and len(ladder.earlier) > len(at.ladder.earlier):
            tally = replace(tally, reached=tuple(dict.fromkeys((*tally.reached, ladder.level))))
        self._change(turn=at.turn + 1, tally=tally, progress=Progress(), question=None)


def _ladder(level: int | None) -> Ladder:
    if level is None:
        return Ladder()
    return Ladder(whole(level, "The level", 0, TOP), placing=False, climbs=False)


def _attempts(
    question: Question, correct: bool, given: int | None, seconds: float | None = None
) -> list[Attempt]:
    if not question.fact:
        return []
    part = question.parts[0] if question.kind == "missing" else None
    numbers = question.numbers if question.fact in KINDS else None
    return [
        Attempt(question.fact, correct, given=given, part=part, seconds=seconds, numbers=numbers)
    ]
