"""Slows a whole browser, as on a cheap phone. DevTools' own throttle does not reach workers.

Its processes are stopped for three quarters of every 8 ms. The disk and the server keep their speed.
"""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

RUNNING_S, STOPPED_S = 0.002, 0.006
# The same loop, timed in the page and then in a worker.
LOOPS = """async () => {
    const loop = () => {
        const started = performance.now();
        let total = 1;
        for (let n = 0; n < 1e8; n++) total = (Math.imul(total, 31) + n) | 0;
        return { total, ms: performance.now() - started };
    };
    const inPage = loop();
    const worker = new Worker(URL.createObjectURL(new Blob([`postMessage((${loop})())`], { type: "text/javascript" })));
    const { data: inWorker } = await new Promise((resolve) => (worker.onmessage = resolve));
    return [inPage.ms, inWorker.ms];
}"""


@contextmanager
def slowed(group):
    """`group` is the browser's process group."""
    # In a process of its own, as a thread would wait its turn with the server's.
    command = [sys.executable, __file__, str(group)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as brake:
        brake.stdout.readline()
        yield


def _brake(group):
    """Until its input closes, which also happens if the benchmark dies."""
    print("braking", flush=True)
    while not select.select([sys.stdin], [], [], RUNNING_S)[0]:
        try:
            os.killpg(group, signal.SIGSTOP)
            time.sleep(STOPPED_S)
        finally:
            os.killpg(group, signal.SIGCONT)


if __name__ == "__main__":
    with suppress(ProcessLookupError, KeyboardInterrupt):
        _brake(int(sys.argv[1]))
