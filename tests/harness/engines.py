"""Real WebKit and Firefox, as Debian ships them. Playwright drives only its own builds of them.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its own Marionette socket,
which spares us geckodriver.
"""

import base64
import json
import math
import shutil
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

from tests.harness.browser import DOUBLE_TAP, PATIENCE, SCHOOL_HOST
from tests.harness.server import Process, free_port, listening, until

# The middle of the first match, once it is in view, still, and not covered by anything.
FIND = """const [selector, name] = arguments;
const names = (each) => [each.getAttribute("aria-label"), each.textContent.trim(),
  each.querySelector("bdi, .sb-label")?.textContent];
const found = [...document.querySelectorAll(selector)].find((each) =>
  each.offsetWidth && !each.matches("[aria-disabled=true]")
  && (name === null || names(each).includes(name)));
if (!found || document.readyState !== "complete") return null;
found.scrollIntoView({ block: "nearest" });
const { x, y, width, height } = found.getBoundingClientRect();
const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
return found.contains(document.elementFromPoint(...middle)) ? middle : null;"""


class DriverError(Exception):
    pass


class Engine:
    """One window, reached only through a `Gateway`, and worked by position as a hand would."""

    pointer = "mouse"
    _last = ((0, 0), 0)

    def visit(self, url):
        self.call("navigate", url=url.replace("127.0.0.1", SCHOOL_HOST))

    def run(self, script, *arguments):
        return self.call("run", script=script, args=arguments)

    def wait(self, script, *arguments):
        def result():
            assert not self.gateway.faults
            with suppress(DriverError):  # The page may be on its way out.
                return self.run(script, *arguments)

        return until(result, PATIENCE / 1000, what=f"{arguments} on the page")

    def see(self, words):
        self.wait("return document.body.innerText.includes(arguments[0])", words)

    def each(self, selector, read="each.textContent"):
        script = f"return [...document.querySelectorAll(arguments[0])].map((each) => {read})"
        return self.run(script, selector)

    def tap(self, name=None, selector="a, button", times=1):
        place = None
        while place != (place := self.wait(FIND, selector, name)):
            pass
        if math.dist(place, self._last[0]) < 100:
            # WebKit's driver may answer before the page has been given the last tap.
            time.sleep(max(0, self._last[1] + DOUBLE_TAP + 0.25 - time.monotonic()))
        steps = [{"type": "pointerMove", "x": place[0], "y": place[1], "duration": 0}]
        once = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        steps += once + [{"type": "pause", "duration": 150}, *once] * (times - 1)
        hand = {"type": "pointer", "id": "hand", "parameters": {"pointerType": self.pointer}}
        self.call("act", actions=[hand | {"actions": steps}])
        self._last = place, time.monotonic()

    def press(self, name=None, selector="a, button", times=1):
        """Tap something that sends a press, and wait until Python has answered it."""
        self.wait(FIND, selector, name)
        answer = "document.querySelector('[data-answered]').dataset.answered"
        before = self.run(f"return {answer}")
        self.tap(name, selector, times)
        self.wait(f"return {answer} !== arguments[1]", name or selector, before)

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.call("act", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def screenshot(self, path):
        self.run("for (const each of document.getAnimations()) each.cancel()")
        path.write_bytes(base64.b64decode(self.call("screenshot", full=False)))


def private_home(folder):
    names = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    return dict.fromkeys(names, str(folder))


WEBKIT_ROUTES = {
    "navigate": ("POST", "/url"),
    "run": ("POST", "/execute/sync"),
    "act": ("POST", "/actions"),
    "screenshot": ("GET", "/screenshot"),
    "quit": ("DELETE", ""),
}


class WebKit(Engine):
    """WebKitGTK's MiniBrowser, on a screen of its own. Its driver has a mouse, but no finger."""

    missing = "No WebKit found. On Debian or Ubuntu: apt install webkit2gtk-driver xvfb"

    @staticmethod
    def installed():
        return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))

    def __init__(self, gateway, folder, stack):
        self.gateway, self.port, self.session = gateway, free_port(), "/session"
        command = ["Xvfb", "-displayfd", 1, "-screen", 0, "1280x1024x24", "-nolisten", "tcp"]
        display = stack.enter_context(Process(command)).wait_for(r"(?m)^(\d+)$")[1]
        env = private_home(folder) | {
            "DISPLAY": f":{display}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",  # Quicker than a simulated graphics card.
            "JSC_useOMGJIT": "0",  # Optimising Pyodide takes longer than a test uses it.
        }
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={self.port}"]
        stack.enter_context(Process(command, env))
        until(lambda: listening(self.port), what="WebKit's driver").close()
        through = f"127.0.0.1:{gateway.port}"
        wanted = {"proxy": {"proxyType": "manual", "httpProxy": through, "sslProxy": through}}
        opened = self._send("POST", "", {"capabilities": {"alwaysMatch": wanted}})
        self.session += f"/{opened['sessionId']}"
        stack.callback(self.call, "quit")
        self._send("POST", "/window/rect", {"width": 1024, "height": 768})

    def call(self, command, **fields):
        return self._send(*WEBKIT_ROUTES[command], fields)

    def _send(self, method, path, fields):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=90)) as driver:
            body = json.dumps(fields) if method == "POST" else None
            driver.request(method, self.session + path, body)
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        if answer.status != 200:
            raise DriverError(value)
        return value


FIREFOX_COMMANDS = {
    "open": "NewSession",
    "resize": "SetWindowRect",
    "navigate": "Navigate",
    "run": "ExecuteScript",
    "act": "PerformActions",
    "screenshot": "TakeScreenshot",
}
FIREFOX_OFF = [
    "app.normandy.enabled",
    "app.update.auto",
    "browser.region.update.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.usage.uploadEnabled",
    "dom.push.connection.enabled",
    "dom.security.https_first",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    # Or its own services would go round a proxy that refuses them.
    "network.proxy.allow_bypass",
    "network.proxy.failover_direct",
    "toolkit.telemetry.enabled",
]


class Firefox(Engine):
    missing = "No Firefox found. Put `firefox` on the PATH. On Debian: apt install firefox-esr"
    pointer = "touch"

    @staticmethod
    def installed():
        return shutil.which("firefox-esr") or shutil.which("firefox")

    def __init__(self, gateway, folder, stack):
        self.gateway, port = gateway, free_port()
        settings = dict.fromkeys(FIREFOX_OFF, False) | {
            "marionette.port": port,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.proxy.type": 1,
            # Optimising Pyodide takes longer than a test uses it.
            "javascript.options.wasm_optimizingjit": False,
            # Or a tap that a busy machine draws out is a long press, and makes no click.
            "apz.max_tap_time": 60_000,
            "ui.click_hold_context_menus.delay": 60_000,
            # Or, on a machine with no voices, a notice bar moves the first board under the finger.
            "media.webspeech.synth.dont_notify_on_error": True,
        }
        for scheme in ("http", "ssl"):
            settings[f"network.proxy.{scheme}"] = "127.0.0.1"
            settings[f"network.proxy.{scheme}_port"] = gateway.port
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
        (folder / "user.js").write_text("".join(lines))
        command = [self.installed(), "--headless", "--marionette", "--profile", folder]
        stack.enter_context(Process(command, private_home(folder)))
        line = stack.enter_context(until(lambda: listening(port), what="Firefox"))
        self.line = stack.enter_context(line.makefile("rwb"))
        self._receive()  # Its greeting.
        self.call("open")
        self.call("resize", width=1024, height=768)

    def call(self, command, **fields):
        message = json.dumps([0, 1, f"WebDriver:{FIREFOX_COMMANDS[command]}", fields]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(error)
        return (result or {}).get("value")

    def _receive(self):
        length = b""
        while (byte := self.line.read(1)).isdigit():
            length += byte
        return json.loads(self.line.read(int(length)))
