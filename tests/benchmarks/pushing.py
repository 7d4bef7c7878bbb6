"""How soon a change reaches screens that have not asked for it, beside a lone pupil's press.

    python -m tests.benchmarks.pushing

Pupils work through lesson 6, one after another, as far as the class's chart. Each delay runs from
the press that adds a pupil's results, or from the teacher's press, until another page has its view.
"""

import asyncio
import time
from statistics import median

from shutbox_edu.lessons import Pool
from tests.benchmarks.leading import next_press
from tests.benchmarks.servers import ours, signed_in
from tests.harness.client import Visitor
from tests.harness.server import CLASSROOM
from tests.lessons import pupil

PUPILS, LESSON = 30, pupil.PAGES[6]
REST = 0.25  # Seconds, for one press's redraws to end before the next.


async def next_view(tab):
    await tab.receive(lambda data: "view" in data.get("state", {}))
    return time.perf_counter()


async def delays(watching, press):
    """For each page that the press redraws, soonest first."""
    waiting = [asyncio.ensure_future(next_view(tab)) for tab in watching]
    began = time.perf_counter()
    await press
    done, unchanged = await asyncio.wait(waiting, timeout=REST) if waiting else ((), ())
    if done and unchanged:
        done, unchanged = await asyncio.wait(waiting, timeout=30)
    for each in unchanged:
        each.cancel()
    return sorted(each.result() - began for each in done)


async def to_the_chart(tab, steps, watching):
    pool = next(place for place, step in enumerate(steps) if isinstance(step, Pool))
    found = []
    while tab.view["at"] < pool:
        intent, fields = next_press(tab.view, steps)
        count = tab.view["count"] or [0, 0]
        may_finish = tab.view["at"] == pool - 1 and count[1] - count[0] <= 5
        found += await delays(watching if may_finish else [], tab.press(intent, **fields))
    return found


async def measure(server):
    steps, visitors = pupil.build(LESSON.path).steps, await signed_in(server, PUPILS)
    board, waits = await visitors[0].open_lean(), []
    for _ in range(60):
        waits.append(await board.play())
        await asyncio.sleep(0.1)
    await board.leave()
    lone = median(waits)

    def report(what, seconds):
        print(f"{what}: {median(seconds) * 1000:.1f} ms, {median(seconds) / lone:.1f} times")

    report("A lone pupil's press", waits)
    watching, rounds = [], []
    for visitor in visitors:
        tab = await visitor.open_lean(LESSON.address)
        rounds.append(await to_the_chart(tab, steps, watching))
        assert len(rounds[-1]) == len(watching), "A classmate's chart was not redrawn"
        watching.append(tab)
    report("A result reaches a classmate", [each[0] for each in rounds if each])
    report("It reaches the last of 25 to 29 classmates", [each[-1] for each in rounds[-5:]])

    teacher = await Visitor(server.url).open_lean(server.teacher_url)
    await teacher.press("open")
    group = {"class": next(iter(server.groups))}
    rounds = [
        await delays(watching, teacher.press("pause", paused=turn % 2 == 0, **group))
        for turn in range(10)
    ]
    report("A pause reaches a pupil", [each[0] for each in rounds])
    report(f"It reaches the last of {PUPILS}", [each[PUPILS - 1] for each in rounds])


if __name__ == "__main__":
    with ours(*CLASSROOM, pupils=PUPILS) as server:
        asyncio.run(measure(server))
