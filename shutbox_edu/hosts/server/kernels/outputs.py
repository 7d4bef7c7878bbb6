"""The one door by which outputs leave a served kernel, and what is kept back at it."""

from typing import Any

from ipykernel.iostream import OutStream
from jupyter_client.session import Session, extract_header

from shutbox_edu.hosts.server import fault_notices
from shutbox_edu.hosts.server.kernels import capture
from shutbox_edu.hosts.server.kernels.capture import Capture, Content
from shutbox_edu.hosts.server.kernels.ration import Ration
from shutbox_edu.hosts.server.kernels.shared import messages

NOTICE = "shutbox_notice"  # A type of message that only voila-front-end.ts reads.
DISPLAYS = {"display_data", "execute_result", "update_display_data"}
OUTPUTS = {*DISPLAYS, "stream", "clear_output"}
UPDATES = {"comm_open", "comm_msg"}


class PageSession(Session):
    """ipykernel sends every message through its session."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.begin(one_screen=True, rationed=False)

    def begin(self, one_screen: bool, rationed: bool) -> None:
        """A page is about to run its notebook, or to take its turn in a shared kernel."""
        self._one_screen, self._loading = one_screen, True
        self._ration = Ration() if rationed else None
        self._capture = Capture()
        self._said: set[str] = set()

    def send(  # type: ignore[override]
        self,
        stream: Any,
        msg_or_type: Any,
        content: Any = None,
        parent: Any = None,
        ident: Any = None,
        buffers: Any = None,
        **options: Any,
    ) -> Any:
        kind = msg_or_type
        if not isinstance(kind, str):
            kind, content = msg_or_type["header"]["msg_type"], msg_or_type["content"]
            parent = msg_or_type["parent_header"]
        request = extract_header(parent)
        if kind == "status" and request.get("msg_type") == messages.TYPE:
            return None  # An order is answered when it has been carried out, on another thread.
        if kind == "status":
            if content["execution_state"] == "busy" and request.get("msg_type") in UPDATES:
                self._pressed()
        elif kind == "error":
            return self._error(stream, content, request)
        elif kind in OUTPUTS:
            return self._output(stream, kind, content, request)
        elif kind in UPDATES and not self._update(stream, content, request, buffers):
            return None
        return super().send(stream, msg_or_type, content, parent, ident, buffers, **options)

    def printing(self, stream: Any, text: str, request: Content) -> bool:
        """Whether it may be printed. Asked as it is written, since it is sent by another thread."""
        return self._afford(stream, request, characters=len(text))

    def _pressed(self) -> None:
        self._loading = False
        self._ration = self._ration and Ration()
        self._said.clear()

    def _afford(self, stream: Any, request: Content, **amounts: int) -> bool:
        if not (ration := self._ration):
            return True
        ration.spend(**amounts)
        if ration.passed:
            self._say(stream, ration.passed, request)
            ration.stop()
        return not ration.passed

    def _output(self, stream: Any, kind: str, content: Content, request: Content) -> None:
        if kind in DISPLAYS:
            content = _drawable(content)
        if self._ration and kind == "stream":
            self._ration.spend(outputs=1)  # The next write is stopped, if this is one too many.
        elif self._ration:
            cost = "updates" if kind == "clear_output" else "outputs"
            if not self._afford(stream, request, size=len(self.pack(content)), **{cost: 1}):
                return
        if self._one_screen and "shutbox" not in (content.get("metadata") or ()):
            return
        widget = self._capture.widget_for(request.get("msg_id", ""))
        if widget and kind != "update_display_data":
            if words := fault_notices.for_display(content.get("data", {})):
                kind, content = "display_data", _notice(words)
            self._capture.add(widget, kind, content)
            if self._loading:  # The page will get it with the widget.
                return
        super().send(stream, kind, content, request)

    def _error(self, stream: Any, content: Content, request: Content) -> None:
        words = fault_notices.for_error(content["ename"], content["evalue"])
        widget = self._capture.widget_for(request.get("msg_id", ""))
        if self._ration and self._ration.passed:
            if not widget:
                self._ration.stopped()
        elif not widget or self._one_screen:
            if self._afford(stream, request, outputs=1) and not widget:
                self._say(stream, words, request)
        elif words not in self._said:
            self._said.add(words)
            self._output(stream, "display_data", _notice(words), request)
        else:
            self._afford(stream, request, outputs=1)

    def _update(self, stream: Any, content: Content, request: Content, buffers: Any) -> bool:
        """Whether to send this news of a widget."""
        data = content.get("data") or {}
        state = data.get("state") or {}
        if not self._ration or data.get("method") == "update_states":
            return True
        widget = capture.output_widget(content["comm_id"])
        if widget and "msg_id" in state:
            self._capture.follow(widget, state["msg_id"])
        if widget and "outputs" in state:
            state["outputs"] = [_appended(output) for output in state["outputs"]]
            capture.keep(widget, state["outputs"])
        if not self._one_screen and (words := fault_notices.for_widget(state)):
            self._say(stream, words, request)
        size = len(self.pack(content)) + sum(memoryview(each).nbytes for each in buffers or ())
        # While the page loads, Voila would stand in for it and send an Output's outputs back.
        return self._afford(stream, request, updates=1, size=size) and not (
            widget and self._loading
        )

    def _say(self, stream: Any, words: str, request: Content) -> None:
        if words in self._said:
            return
        self._said.add(words)
        if self._loading:
            error = {"ename": "ShutboxError", "evalue": words, "traceback": []}
            super().send(stream, "error", error, request)
        else:
            super().send(stream, NOTICE, {"words": words}, request)


class PageStream(OutStream):
    """Standard output and standard error."""

    _unflushed = False

    def write(self, string: str) -> int | None:  # type: ignore[override]
        if not isinstance(string, str) or self.session.printing(
            self.pub_thread, string, self.parent_header
        ):
            written = super().write(string)
            self._unflushed = True
            return written
        return len(string)

    def flush(self) -> None:
        """ipykernel asks twice for each message, and each time would wait for another thread."""
        if self._unflushed:
            self._unflushed = False
            super().flush()  # type: ignore[no-untyped-call]


def _drawable(content: Content) -> Content:
    """A widget's stand-ins are for where it cannot run, and its text may hold an answer."""
    data = content.get("data", {})
    if fault_notices.WIDGET not in data:
        return content
    return content | {"data": {fault_notices.WIDGET: data[fault_notices.WIDGET]}}


def _appended(output: Content) -> Content:
    """An output that was given to an Output widget directly."""
    words = fault_notices.for_display(output.get("data", {}))
    return {"output_type": "display_data", **_notice(words)} if words else _drawable(output)


def _notice(words: str) -> Content:
    return {"data": {"text/html": fault_notices.html(words)}, "metadata": {}}
