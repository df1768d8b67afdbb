"""Times the preview from a save to the new picture, in headless Chromium."""

import itertools
import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from measure import Bench, Cost, Failure, Work

# Resolves with the time at which the page, having drawn something new, has shown a frame.
NEW_PICTURE = """new Promise(done => {
    const canvas = document.querySelector('canvas');
    new MutationObserver((_, observer) => {
        if (canvas.ariaBusy === 'false' && document.querySelector('[aria-live]').textContent.includes(%s)) {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(Date.now() / 1000)));
        }
    }).observe(canvas, {attributes: true});
})"""


class Tab:
    """One tab, driven through Chromium's debugging pipe."""

    def __init__(self, channel: socket.socket) -> None:
        self.channel = channel
        self.received = b""
        self.calls = 0
        self.session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        self.call("Emulation.setDeviceMetricsOverride", width=1280, height=800, deviceScaleFactor=1, mobile=False)

    def call(self, method: str, **parameters: object) -> Any:
        self.calls += 1
        command = {"id": self.calls, "method": method, "params": parameters, **self.session}
        self.channel.sendall(json.dumps(command).encode() + b"\0")
        while True:
            while b"\0" not in self.received:
                if not (more := self.channel.recv(1 << 16)):
                    raise Failure("Chromium does not answer; is it installed?")
                self.received += more
            text, self.received = self.received.split(b"\0", 1)
            if (message := json.loads(text)).get("id") == self.calls:
                if "error" in message or "exceptionDetails" in message["result"]:
                    raise Failure(f"{method} failed: {message}")
                return message["result"]

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        return answer["result"].get("value")

    def wait_until(self, expression: str) -> None:
        deadline = time.monotonic() + 120
        while not self.evaluate(expression):
            if time.monotonic() > deadline:
                raise Failure(f"never true in the preview: {expression}")
            time.sleep(0.05)


@contextmanager
def chromium(bench: Bench) -> Iterator[Tab]:
    ours, theirs = socket.socketpair()
    ours.settimeout(120)
    flags = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--no-first-run", "--mute-audio"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"]
    flags += [f"--user-data-dir={bench.folder / 'profile'}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    # It reads commands from descriptor 3 and answers on 4.
    command = ["sh", "-c", 'exec chromium "$@" 3<&0 4<&0 </dev/null >/dev/null 2>&1', "sh", *flags]
    with ours, theirs, subprocess.Popen(command, stdin=theirs.fileno(), start_new_session=True) as browser:
        theirs.close()
        try:
            yield Tab(ours)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)


@contextmanager
def preview(bench: Bench, *arguments: str) -> Iterator[str]:
    """Gives the page's address."""
    process = bench.start([bench.program, "preview", "--no-open", "--quiet", *arguments])
    try:
        while "\n" not in (log := (bench.folder / "log").read_text()) and process.poll() is None:
            time.sleep(0.01)
        if not log.startswith("http://"):
            raise Failure(f"the preview failed:\n{log}")
        yield log.splitlines()[0]
    finally:
        process.terminate()
        process.wait()


@contextmanager
def saving(bench: Bench, text: str, word: str, *flags: str) -> Iterator[Work]:
    """Gives the work from saving the scene to the browser's showing it. Only its wall time is known.

    The page rests on the first step that holds `word`, which each save lengthens differently. The first
    `word` in `text` must be that step's, and be drawn.
    """
    with preview(bench, bench.write("previewed.yaml", text), *flags) as url, chromium(bench) as tab:
        tab.call("Page.navigate", url=url)
        drawn = "document.querySelector('canvas')?.ariaBusy === 'false'"
        idle = f"{drawn} && document.querySelector('#preparing').hidden"
        picture = "document.querySelector('canvas').toDataURL()"
        tab.wait_until(idle)
        holds_word = f"line.querySelector('span').textContent.includes({json.dumps(word.strip())})"
        lines = "[...document.querySelectorAll('#lines button')]"
        step = tab.evaluate(f"location.hash = 'step=' + {lines}.findIndex(line => {holds_word})")
        if step == "step=-1":
            raise Failure(f"no step of the lecture shows {word!r}")
        saves = itertools.count()

        def save() -> Cost:
            # An author pauses between saves, and the page then has its pictures and its sound.
            time.sleep(0.3)
            tab.wait_until(idle)
            before = tab.evaluate(picture)
            edit = f"{next(saves)}-{word}"
            tab.evaluate(f"void (window.shown = {NEW_PICTURE % json.dumps(edit.strip())})")
            began = time.time()
            bench.write("previewed.yaml", text.replace(word, edit, 1))
            wall = tab.evaluate("shown") - began
            if tab.evaluate(picture) == before:
                raise Failure("the edit did not change the picture")
            return Cost(wall, 0, 0)

        yield save
