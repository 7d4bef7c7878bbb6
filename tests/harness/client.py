"""A light client: it asks for what a browser would, and speaks the kernel's protocol."""

import asyncio
import json
import re
import time
import uuid
from collections import deque
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urljoin

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClosedError, websocket_connect

PATIENCE = 240


class Dropped(Exception):
    """The page's connection has closed."""


class Visitor:
    """One browser: a cookie jar."""

    def __init__(self, url):
        self.url, self.cookies = url, {}

    @property
    def headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    async def fetch(self, address="", form=None, follow=True, headers=None, **options):
        if form is not None:
            body = urlencode({"_xsrf": self.cookies.get("_xsrf", "")} | form)
            options |= {"method": "POST", "body": body}
        client = AsyncHTTPClient(force_instance=True)
        try:
            response = await client.fetch(
                urljoin(self.url, address),
                headers=self.headers | (headers or {}),
                follow_redirects=False,
                raise_error=False,
                request_timeout=PATIENCE,
                connect_timeout=PATIENCE,
                **options,
            )
        finally:
            client.close()
        for line in response.headers.get_list("Set-Cookie"):
            for name, morsel in SimpleCookie(line).items():
                self.cookies[name] = morsel.coded_value
                if not morsel.value:
                    del self.cookies[name]
        if follow and "Location" in response.headers:
            return await self.fetch(response.headers["Location"], headers=headers)
        response.text = response.body.decode(errors="replace") if len(response.body) < 1e6 else ""
        return response

    async def join(self, group, pupil):
        await self.fetch(f"join?code={group.code}")
        await self.fetch("join", {"pupil": pupil.id, "pictures": " ".join(pupil.secret)})
        return self

    async def load(self, address="play"):
        """Ask for an app's page, without connecting to its kernel."""
        response = await self.fetch(address)
        found = re.search(r'"kernelId": "([\w-]+)"', response.text)
        if not found:
            raise Dropped(f"{response.code}: {response.text[-400:]}")
        return Tab(self, found[1], response.text)

    async def open(self, address="play"):
        return await (await self.load(address)).connect()

    async def open_lean(self, address="play"):
        return await (await self.load(address)).connect_lean()


class Tab:
    """One page, from its HTML to its widget's state."""

    def __init__(self, visitor, kernel_id, html):
        self.visitor, self.kernel_id, self.html = visitor, kernel_id, html
        self.view = self.model_id = self.socket = None
        self.states, self.heard = {}, deque(maxlen=0)  # A test may keep the raw messages.

    @property
    def shared(self):
        """Its socket then takes only what the lean front end sends."""
        return self.kernel_id.startswith("screen-")

    async def connect(self):
        if self.shared:
            return await self.connect_lean()
        await self.visitor.fetch(f"api/kernels/{self.kernel_id}")
        await self.open_socket()
        await self.ask_states()
        return self

    async def connect_lean(self):
        """As the lean front end does: the view comes with the page, and a ping tries the line."""
        shown = json.loads(re.search(r'id="sb-widget"[^>]*>(.*?)</script>', self.html)[1])
        self.model_id, self.view = shown["model_id"], shown["view"]
        await self.open_socket()
        await self.ping()
        return self

    async def open_socket(self, subprotocols=("v1.kernel.websocket.jupyter.org",)):
        self.session = uuid.uuid4().hex
        address = (
            f"{self.visitor.url}api/kernels/{self.kernel_id}/channels?session_id={self.session}"
        )
        request = HTTPRequest(
            address.replace("http", "ws", 1),
            headers=self.visitor.headers,
            connect_timeout=PATIENCE,
            request_timeout=PATIENCE,
        )
        self.socket = await websocket_connect(request, subprotocols=list(subprotocols) or None)

    async def ask_states(self):
        control = {"comm_id": uuid.uuid4().hex}
        opening = control | {"target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, {"version": "1.0.0"})
        self.send("comm_msg", control | {"data": {"method": "request_states"}})
        self.states = (await self.receive(lambda data: "states" in data))["states"]
        for model_id, model in self.states.items():
            if model["model_name"] == "AnyModel":
                self.model_id, self.view = model_id, model["state"].get("view")

    def send(self, kind, content, metadata=None, channel="shell"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self.session}
        header |= {"username": "", "version": "5.3", "date": "2026-01-01T00:00:00Z"}
        parts = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        parts["content"] = content
        if binary := bool(self.socket.selected_subprotocol):
            frame = serialize_msg_to_ws_v1(
                [json.dumps(p).encode() for p in parts.values()], channel
            )
        else:
            frame = json.dumps(parts | {"channel": channel})
        try:
            sent = self.socket.write_message(frame, binary)
        except WebSocketClosedError:
            raise Dropped from None
        sent.add_done_callback(lambda done: done.cancelled() or done.exception())

    def tell(self, content):
        self.send(
            "comm_msg", {"comm_id": self.model_id, "data": {"method": "custom", "content": content}}
        )

    async def receive(self, wanted):
        while True:
            async with asyncio.timeout(PATIENCE):  # Python 3.11's wait_for can swallow a cancel.
                message = await self.socket.read_message()
            if message is None:
                raise Dropped
            self.heard.append(message)
            if isinstance(message, bytes):
                data = json.loads(deserialize_msg_from_ws_v1(message)[1][3]).get("data", {})
            else:
                data = json.loads(message)["content"].get("data", {})
            if data.get("method") == "update" and "view" in data["state"]:
                self.view = data["state"]["view"]
            if wanted(data):
                return data

    async def press(self, intent, **fields):
        """Send a press and wait for its answer. Returns the seconds that it took."""
        message = {
            "do": intent,
            "id": uuid.uuid4().hex,
            "revision": self.view["page"].get("revision"),
        }
        message |= fields
        began = time.perf_counter()
        self.tell(message)
        await self.receive(lambda _: self.view["page"]["answered"] == message["id"])
        return time.perf_counter() - began

    async def shows(self, wanted):
        """Wait, sending nothing, for a view that is `wanted`."""
        if not wanted(self.view):
            await self.receive(lambda _: wanted(self.view))

    async def ping(self):
        self.tell({"do": "ping", "serial": self.view["serial"]})
        await self.receive(lambda data: "pong" in data.get("content", {}))

    def next_press(self):
        """A legal press on a solitaire board."""
        from shutbox_edu.rules.tiles import moves

        if self.view["phase"] == "pick":
            return "move", {
                "tiles": moves(frozenset(self.view["open"]), sum(self.view["faces"]))[0]
            }
        return {"roll": "roll", "over": "again"}[self.view["phase"]], {}

    async def play(self):
        intent, fields = self.next_press()
        return await self.press(intent, **fields)

    async def leave(self):
        await self.visitor.fetch(f"voila/api/shutdown/{self.kernel_id}", {})
        self.socket.close()
