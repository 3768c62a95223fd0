"""Drives Debian's firefox-esr over Marionette, and its webkit2gtk-driver over WebDriver on a display."""

import json
import socket
import subprocess
import time
import urllib.request
from base64 import b64decode
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass

WINDOW = {"width": 360, "height": 820}  # a phone, and the browser's own bars


@dataclass(frozen=True)
class Browser:
    name: str
    go: Callable
    run: Callable
    screenshot: Callable


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def connected(port):
    for _ in range(300):
        with suppress(OSError):
            return socket.create_connection(("127.0.0.1", port))
        time.sleep(0.2)
    raise TimeoutError("The browser did not start.")


@contextmanager
def running(*command):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        process.terminate()
        process.wait()


@contextmanager
def firefox(scratch):
    port = spare_port()
    quiet = {
        "marionette.port": port,
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": spare_port(),
    }
    quiet |= {
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": quiet["network.proxy.http_port"],
    }  # no calls home
    # Or its window cannot be as narrow as a phone.
    quiet["toolkit.legacyUserProfileCustomizations.stylesheets"] = True
    (scratch / "chrome").mkdir()
    (scratch / "chrome" / "userChrome.css").write_text(
        ":root, #browser, #navigator-toolbox { min-width: 0 !important }"
    )
    (scratch / "user.js").write_text(
        "".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in quiet.items())
    )
    with (
        running("firefox-esr", "--headless", "--marionette", "--profile", scratch),
        connected(port).makefile("rwb") as wire,
    ):

        def read():
            return json.loads(wire.read(int(b"".join(iter(lambda: wire.read(1), b":")))))

        def call(name, **arguments):
            message = json.dumps([0, 1, f"WebDriver:{name}", arguments]).encode()
            wire.write(b"%d:%s" % (len(message), message))
            wire.flush()
            *_, error, result = read()
            assert not error, error
            return result

        read()
        version = call("NewSession", timeouts={"script": 120_000})["capabilities"]["browserVersion"]
        call("SetWindowRect", **WINDOW)
        yield Browser(
            name=f"Firefox {version}",
            go=lambda url: call("Navigate", url=url),
            run=lambda script: call("ExecuteScript", script=script, args=[])["value"],
            screenshot=lambda: b64decode(call("TakeScreenshot", full=False)["value"]),
        )


@contextmanager
def webkit(scratch):
    port, opener = spare_port(), urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = urllib.request.Request(f"http://127.0.0.1:{port}/session{path}", data, method=method)
        with opener.open(request) as response:
            return json.load(response)["value"]

    with running("WebKitWebDriver", f"--port={port}"):
        connected(port).close()
        session = call("", capabilities={"alwaysMatch": {"timeouts": {"script": 120_000}}})
        at = f"/{session['sessionId']}"
        try:
            call(f"{at}/window/rect", **WINDOW)
            yield Browser(
                name=f"WebKit {session['capabilities']['browserVersion']}",
                go=lambda url: call(f"{at}/url", url=url),
                run=lambda script: call(f"{at}/execute/sync", script=script, args=[]),
                screenshot=lambda: b64decode(call(f"{at}/screenshot", "GET")),
            )
        finally:
            call(at, "DELETE")
