"""A classmate's press while others wait for the largest solves, beside a lone pupil's press.

    python -m tests.benchmarks.solving

Each solver turns on the odds of a 15-tile box, and asks for slices as fast as they are answered.
No box is used twice, so none is found already solved.
"""

import asyncio
from itertools import product
from statistics import median, quantiles

from shutbox_edu.rules.options import ONE_DIE_RULES
from tests.benchmarks.servers import ours, signed_in
from tests.harness.server import CLASSROOM

REST = 0.03  # Seconds between the classmate's presses.
ROUNDS = [(1, 5), (10, 1)]  # How many pupils solve at once, and how many boxes each.


async def solve(tab, boxes):
    for sides, rule in boxes:
        chosen = {"game": "solitaire", "tiles": 15, "dice": 3, "sides": sides, "rule": rule}
        await tab.press("start", **tab.view["form"] | chosen)
        await tab.press("helps", **tab.view["helps"] | {"odds": True})
        assert tab.view["working"] is not None
        while tab.view["working"] is not None:
            await tab.press("work")


async def presses(tab, meanwhile):
    task, waits = asyncio.ensure_future(meanwhile), []
    while not task.done():
        waits.append(await tab.play())
        await asyncio.sleep(REST)
    await task
    return median(waits), quantiles(waits, n=20)[-1], len(waits)


async def measure(server):
    classmate, *others = [await each.open_lean() for each in await signed_in(server, 11)]
    boxes = product((12, 11, 10), ONE_DIE_RULES)
    usual, slow, _ = await presses(classmate, asyncio.sleep(6))
    print(f"Alone: median {usual * 1000:.1f} ms, 95th percentile {slow * 1000:.1f} ms")
    for pupils, each in ROUNDS:
        solves = [solve(tab, [next(boxes) for _ in range(each)]) for tab in others[:pupils]]
        middle, high, count = await presses(classmate, asyncio.gather(*solves))
        print(
            f"With {pupils} solving, over {count} presses: "
            f"median {middle * 1000:.1f} ms ({middle / usual:.1f} times), "
            f"95th percentile {high * 1000:.1f} ms ({high / slow:.1f} times)"
        )


if __name__ == "__main__":
    with ours(*CLASSROOM, pupils=11) as server:
        asyncio.run(measure(server))
