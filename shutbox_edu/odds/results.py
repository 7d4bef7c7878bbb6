"""What a simulation found, and how far to trust it. Every range is a 95% confidence interval."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt
from typing import TYPE_CHECKING

from shutbox_edu.language import listed
from shutbox_edu.odds.chances import percent
from shutbox_edu.rules.errors import ShutboxError, counted

if TYPE_CHECKING:
    from shutbox_edu.pictures.charts import Chart

Range = tuple[float, float]

Z = 1.959964
FEWEST_GAMES = 10  # Fewer say next to nothing about the mean.
MOST_ROWS = 100_000  # A longer run keeps only its counts, so that it needs no more memory.


@dataclass(frozen=True, repr=False)
class Run:
    """Many games with one strategy. `scores` counts the games that ended on each score."""

    name: str
    scores: dict[int, int]  # How many games ended on each score.
    top_score: int
    _in_order: bytes = field(default=b"", compare=False)  # Each game's score, if they were kept.

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(self.scores.values())

    @property
    def wins(self) -> int:
        """How many games shut the box."""
        return self.scores.get(self.top_score, 0)

    @property
    def win_rate(self) -> float:
        """The share of games that shut the box."""
        return self.wins / self.games

    @property
    def win_range(self) -> Range:
        """Where the true chance of shutting probably lies: Wilson's 95% interval."""
        games, wins = self.games, self.wins
        middle = (wins + Z**2 / 2) / (games + Z**2)
        margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
        return middle - margin if wins else 0.0, middle + margin if wins < games else 1.0

    @property
    def mean_score(self) -> float:
        """The mean final score."""
        return sum(score * times for score, times in self.scores.items()) / self.games

    @property
    def score_range(self) -> Range:
        """Where the true mean probably lies: Student's 95% interval. Under 10 games, any score."""
        games, mean = self.games, self.mean_score
        if games < FEWEST_GAMES:
            return 0.0, float(self.top_score)
        free = games - 1
        variance = sum((score - mean) ** 2 * times for score, times in self.scores.items()) / free
        student = Z + 2.372 / free + 3.1 / free**2  # Student's t, to three figures.
        # If every game scored the same, other scores may still come 3 times in that many games.
        margin = student * sqrt(variance / games) or self.top_score * 3 / games
        return max(mean - margin, 0.0), min(mean + margin, float(self.top_score))

    def rows(self) -> list[dict[str, int | bool]]:
        """A dict for each game, in the order played: its "score", and whether it was "won"."""
        if not self._in_order:
            raise ShutboxError(
                f"This run of {counted(self.games, 'game')} kept only how many ended on each "
                f"score, which is in .scores. For rows(), simulate {MOST_ROWS:,} games or fewer."
            )
        return [{"score": score, "won": score == self.top_score} for score in self._in_order]

    def chart(self) -> "Chart":
        """How many games ended on each score."""
        from shutbox_edu.pictures.charts import Chart, bar_chart, data_table

        title = f"Scores of {self.name} in {counted(self.games, 'game')}"
        scores = range(min(self.scores), self.top_score + 1)
        heights = [self.scores.get(score, 0) for score in scores]
        bars = bar_chart(scores, heights, title, label_name="Score", value_name="Games")
        return Chart(title, bars, data_table(["Score", "Games"], self.scores.items(), title))

    def _figures(self) -> tuple[str, str]:
        wins, scores = self.win_range, self.score_range
        return (
            f"{percent(self.win_rate)} (likely {percent(wins[0])} to {percent(wins[1])})",
            f"{self.mean_score:.2f} (likely {scores[0]:.2f} to {scores[1]:.2f})",
        )

    def __repr__(self) -> str:
        shut, mean = self._figures()
        return (
            f"{self.name} shut the box in {self.wins:,} of {counted(self.games, 'game')}: {shut}. "
            f"Mean score {mean}."
        )

    def _repr_html_(self) -> str:
        return _summary(self) + self.chart()._repr_html_()

    def _repr_svg_(self) -> str:
        return self.chart().svg


class Comparison(tuple[Run, ...]):
    """One run for each strategy, in the order given."""

    @property
    def verdict(self) -> str:
        """A strategy is called best only if its likely range is clear of all the others."""
        wins = self._leader(lambda run: run.win_range)
        score = self._leader(lambda run: run.score_range)
        return f"Best at shutting the box: {wins}. Best mean score: {score}."

    def rows(self) -> list[dict[str, str | int | float]]:
        """A dict for each strategy, in the order given. A range is its "_low" and its "_high"."""
        return [
            {
                "name": run.name,
                "games": run.games,
                "wins": run.wins,
                "win_rate": run.win_rate,
                "win_low": run.win_range[0],
                "win_high": run.win_range[1],
                "mean_score": run.mean_score,
                "score_low": run.score_range[0],
                "score_high": run.score_range[1],
            }
            for run in self
        ]

    def chart(self) -> "Chart":
        """The scores of each strategy as dot plots on one scale."""
        from shutbox_edu.pictures.charts import scores_compared

        return scores_compared([(run.name, run.scores) for run in self])

    def _leader(self, likely: Callable[[Run], Range]) -> str:
        floor = max(likely(run)[0] for run in self)
        leaders = [run.name for run in self if likely(run)[1] >= floor]
        return leaders[0] if len(leaders) == 1 else f"too close to tell between {listed(leaders)}"

    def __repr__(self) -> str:
        return "\n".join([*map(repr, self), self.verdict])

    def _repr_html_(self) -> str:
        from shutbox_edu.pictures.svg import escaped

        return f"{_summary(*self)}<p>{escaped(self.verdict)}</p>{self.chart()._repr_html_()}"

    def _repr_svg_(self) -> str:
        return self.chart().svg


def _summary(*runs: Run) -> str:
    from shutbox_edu.pictures.charts import data_table

    return data_table(
        ["Strategy", "Wins", "Shut the box", "Mean score"],
        [[run.name, run.wins, *run._figures()] for run in runs],
        f"{counted(runs[0].games, 'simulated game')}. "
        "A likely range holds the true value about 95 times in 100.",
    )
