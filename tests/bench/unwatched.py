"""A phone that no test driver watches, for timing a start and for weighing a page's process.

Playwright holds each new worker until it has attached to it, and records every request. Stock Pyodide has no worker
and makes seven requests, so only the site would pay for that. This speaks just enough of DevTools' protocol itself.
"""

import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from tests.support.harness import PHONE, launch_options

PATIENCE_S = 120
POLL_S = 0.1
FLAGS = [
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-field-trial-config",
    "--password-store=basic",
    "--remote-debugging-pipe",
]
# Chromium takes its orders on descriptor 3, and answers on 4.
WITH_PIPES = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh"]


class Phone:
    def __init__(self, browser):
        self.process_group = browser.pid
        self._browser = browser
        self._ids = count(1)
        self._session = {}
        tab = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **tab, flatten=True)
        self.send("Page.enable")
        self.send("Emulation.setDeviceMetricsOverride", **PHONE["viewport"], deviceScaleFactor=1, mobile=True)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True)

    def send(self, method, **params):
        return self._send({"method": method, "params": params, **self._session})

    def processes(self):
        return self._send({"method": "SystemInfo.getProcessInfo"})["processInfo"]

    def _send(self, order):
        order["id"] = next(self._ids)
        self._browser.stdin.write(json.dumps(order).encode() + b"\0")
        self._browser.stdin.flush()
        while (reply := self._receive()).get("id") != order["id"]:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def _receive(self):
        message = bytearray()
        while (byte := self._browser.stdout.read(1)) != b"\0":
            assert byte, "The browser has ended"
            message += byte
        return json.loads(message)

    def add_init_script(self, script):
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def goto(self, address):
        self.send("Page.navigate", url=address)

    def evaluate(self, script):
        found = self.send("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in found, found
        return found["result"].get("value")

    def wait_for(self, script):
        """Its first true value."""
        deadline = time.monotonic() + PATIENCE_S
        while not (found := self.evaluate(script)):
            assert time.monotonic() < deadline, f"Still waiting for {script}"
            time.sleep(POLL_S)
        return found

    def tap(self, x, y):
        self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


@contextmanager
def unwatched(browser, profile):
    """A newly started copy of Playwright's `browser`, on this profile."""
    options = launch_options()
    program = options["executable_path"] or browser.browser_type.executable_path
    command = [
        *WITH_PIPES,
        program,
        *FLAGS,
        *options["args"],
        f"--user-data-dir={profile}",
        "--no-startup-window",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0) as process:
        phone = Phone(process)
        try:
            yield phone
        finally:
            process.stdin.close()  # it then shuts down in good order
            process.wait()
