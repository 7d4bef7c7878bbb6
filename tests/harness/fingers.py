"""Taps as a finger makes them, and a connection that holds them back."""

from tests.harness.browser import DOUBLE_TAP

# Presses wait here until they are let go, as on slow Wi-Fi.
HOLD = """() => {
  const send = WebSocket.prototype.send, held = [];
  WebSocket.prototype.send = function (data) { held.push([this, data]); };
  window.letGo = () => {
    WebSocket.prototype.send = send;
    for (const [socket, data] of held) socket.send(data);
  };
}"""


def taps(page, *places, between=lambda: None, apart=0.2):
    """After a pause, a finger comes down on each place in turn, whatever is there by then.

    The taps are dated so many seconds `apart`, however long a busy machine takes over them.
    """
    page.wait_for_timeout(DOUBLE_TAP * 1000)
    finger = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000
    for count, (x, y) in enumerate(places):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + count * apart}
            finger.send("Input.dispatchTouchEvent", touch)
        if not count:
            between()
    page.wait_for_timeout(1000 * apart * len(places))
