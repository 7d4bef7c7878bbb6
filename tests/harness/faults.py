"""Simulated pupils play on while kernels are killed, sockets drop and the server is killed."""

import asyncio
import signal
import uuid
from collections import Counter

from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketError

from tests.harness.client import Dropped, Visitor

LOST = (Dropped, OSError, HTTPClientError, WebSocketError)


class Pupil:
    def __init__(self, visitor, learner):
        self.visitor, self.learner = visitor, learner
        self.tab, self.confirmed, self.opened = None, [], 0

    async def play(self):
        unanswered = None
        while True:
            try:
                if self.tab is None:
                    self.tab = await self.visitor.open()
                    self.opened += 1
                intent, fields = self.tab.next_press()
                fields |= {"id": uuid.uuid4().hex, "revision": self.tab.view["page"]["revision"]}
                # A press that had no answer is sent again, which must never count it twice.
                intent, fields = unanswered = unanswered or (intent, fields)
                await self.tab.press(intent, **fields)
                assert not self.tab.view["page"]["refusal"], self.tab.view["page"]
                self.confirmed.append(fields["id"])
                unanswered = None
            except LOST:
                self.tab = None
            await asyncio.sleep(0.3)


async def fault_run(server, pupils, rounds, dice):
    with server.store() as store:
        group = store.people.add_class("Simulated")
        store.people.add_pupils(group.id, [f"Pupil {n}" for n in range(pupils)])
        learners = store.people.pupils(group.id)
    players = [Pupil(await Visitor(server.url).join(group, each), each.id) for each in learners]
    tasks = [asyncio.create_task(player.play()) for player in players]

    async def everyone_carries_on():
        goals = [len(player.confirmed) + 2 for player in players]
        async with asyncio.timeout(150):
            while any(len(p.confirmed) < goal for p, goal in zip(players, goals, strict=True)):
                for task in tasks:
                    assert not task.done(), task.exception()
                await asyncio.sleep(0.1)

    try:
        await everyone_carries_on()
        for _ in range(rounds):
            server.kill_kernels()
            await everyone_carries_on()
            for player in dice.sample(players, pupils // 3):
                if player.tab and player.tab.socket.protocol:
                    player.tab.socket.protocol.stream.close()
            await everyone_carries_on()
            assert await asyncio.to_thread(server.stop, signal.SIGKILL) == []
            await asyncio.to_thread(server.start)
            await everyone_carries_on()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=30)

    with server.store() as store:
        assert store.database.value("PRAGMA integrity_check") == "ok"
        for player in players:
            sql = "SELECT id, intent FROM events WHERE learner = ? ORDER BY seq"
            events = store.database.read(sql, player.learner)
            # At most the press that was on its way at the end is saved but unconfirmed.
            assert player.confirmed in ([e["id"] for e in events], [e["id"] for e in events[:-1]])
            assert store.journal(player.learner).revision("play") == len(events)
            counted = store.database.value(
                "SELECT sum(count) FROM rolls WHERE learner = ?", player.learner
            )
            assert counted == Counter(e["intent"] for e in events)['{"do":"roll"}']
    return {
        "confirmed": sum(len(player.confirmed) for player in players),
        "reopened": sum(player.opened - 1 for player in players),
    }
