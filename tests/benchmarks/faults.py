"""The long fault run: `python -m tests.benchmarks.faults`."""

import asyncio
import random
import tempfile

from tests.harness.faults import fault_run
from tests.harness.server import CLASSROOM, Server

ROUNDS = 5

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data, *CLASSROOM) as server:
        result = asyncio.run(fault_run(server, pupils=30, rounds=ROUNDS, dice=random.Random(1)))
    print(f"{ROUNDS} rounds of faults: {result}. No press was lost or counted twice.")
