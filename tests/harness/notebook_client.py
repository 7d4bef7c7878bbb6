"""A notebook's page and its Python, with no browser: the same requests, and the same link."""

import json
import re
from contextlib import contextmanager
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from shutbox_edu.hosts.lite.kernel.link import Link
from shutbox_edu.lessons import class_link


class Device:
    """One browser's cookies."""

    def __init__(self, url):
        self.url, self.jar = url, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    def fetch(self, address, method="GET", body=None, headers=None):
        url = address if "://" in address else self.url + address
        try:
            answer = self._opener.open(Request(url, body, headers or {}, method=method), timeout=90)
        except HTTPError as refusal:
            answer = refusal
        with answer:
            answer.body = answer.read()
        return answer

    def join(self, pupil, route="join"):
        self.fetch(f"{route}?class={pupil.class_id}")
        xsrf = next(cookie.value for cookie in self.jar if cookie.name == "_xsrf")
        form = {"_xsrf": xsrf, "pupil": pupil.id, "pictures": " ".join(pupil.secret)}
        self.fetch(route, "POST", urlencode(form).encode())
        return self

    def tab(self, address=""):
        html = self.fetch("python/notebooks/index.html").body.decode()
        told = json.loads(re.search(r'id="shutbox-told"[^>]*>(.*?)</script>', html)[1])
        return Tab(self, told["visitor"], address)


class Tab:
    def __init__(self, device, visitor, address):
        self.device, self.visitor = device, visitor
        self.link = Link(self._post)
        api = f"{device.url}python/api/"
        self.link.told = {"api": api, "ticket": visitor["ticket"], "address": address}

    def ask(self, address, method="GET", **fields):
        """Gives the status, and the JSON."""
        body = json.dumps(fields).encode() if method != "GET" else None
        headers = {"Authorization": f"token {self.visitor['ticket']}"}
        answer = self.device.fetch(f"python/api/{quote(address, '/?=')}", method, body, headers)
        return answer.status, json.loads(answer.body or "{}")

    def read(self, path):
        return self.ask(f"contents/{path}")[1]["content"]

    def save(self, path, notebook, **more):
        return self.ask(f"contents/{path}", "PUT", content=notebook, format="json", **more)

    def poll(self):
        request, take = self.link.poll()
        take(self._post(*request)[1])

    @contextmanager
    def running(self):
        """Code inside this is as if it were in a cell of the notebook."""
        class_link.current = self.link
        try:
            yield
        finally:
            class_link.current = None

    def _post(self, url, headers, body):
        answer = self.device.fetch(url, "POST", body.encode(), headers)
        return answer.status, json.loads(answer.body)


def notebook_of(*sources, count=1):
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": count}
    cells = [cell | {"id": f"cell-{n}", "source": each} for n, each in enumerate(sources)]
    return {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells}
