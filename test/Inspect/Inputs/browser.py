"""Drives headless Chromium over its DevTools pipe, with nothing but the standard library."""

import fcntl
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
]


class Browser:
    """One browser tab. `problems` collects console messages, exceptions and network requests."""

    def __init__(self, width: int = 1440, height: int = 860) -> None:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        if not program:
            raise SystemExit("chromium is not on PATH; utils/check installs it")
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        command = [program, *FLAGS, f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            command.append("--no-sandbox")  # It refuses to start as root otherwise.

        # Chromium reads commands from descriptor 3 and writes to descriptor 4.
        child_input, commands = os.pipe()
        responses, child_output = os.pipe()
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (child_input, child_output)]
        redirect = f'exec "$@" 3<&{ends[0]} 4>&{ends[1]}'
        self.process = subprocess.Popen(["bash", "-c", redirect, "bash", *command], pass_fds=ends,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for end in (child_input, child_output, *ends):
            os.close(end)
        self.commands, self.responses, self.buffer = open(commands, "wb"), responses, b""
        self.problems: list[str] = []
        self.is_loaded = False
        self.session: dict[str, str] = {}
        self.request_id = 0

        tab = self.call("Target.createTarget", url="about:blank")["targetId"]
        attached = self.call("Target.attachToTarget", targetId=tab, flatten=True)
        self.session = {"sessionId": attached["sessionId"]}
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, *_: object) -> None:
        self.commands.close()  # Chromium exits at the end of its input.
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
        self.profile.cleanup()

    def receive(self) -> Any:
        while b"\0" not in self.buffer:
            chunk = os.read(self.responses, 1 << 20)
            if not chunk:
                raise SystemExit("chromium has quit")
            self.buffer += chunk
        text, self.buffer = self.buffer.split(b"\0", 1)
        message = json.loads(text)
        event, details = message.get("method"), message.get("params")
        self.is_loaded |= event == "Page.loadEventFired"
        if event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded",
                     "Page.javascriptDialogOpening") or (
                event == "Network.requestWillBeSent" and details["type"] != "Document"):
            self.problems.append(f"{event}: {details}")
        return message

    def call(self, method: str, **parameters: Any) -> Any:
        self.request_id += 1
        request = {"id": self.request_id, "method": method, "params": parameters, **self.session}
        self.commands.write(json.dumps(request).encode() + b"\0")
        self.commands.flush()
        while (message := self.receive()).get("id") != self.request_id:
            pass
        assert "error" not in message, message
        return message["result"]

    def open(self, page: Path, views: str = "") -> None:
        """Uses a unique URL for each visit, to force a full load."""
        self.evaluate("0")
        self.is_loaded = False
        self.call("Page.navigate", url=f"{page.resolve().as_uri()}?{self.request_id}#{views}")
        while not self.is_loaded:
            self.receive()

    def evaluate(self, script: str) -> Any:
        response = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                             awaitPromise=True)
        assert "exceptionDetails" not in response, (script, response, self.problems)
        return response["result"].get("value")

    def get_texts(self, selector: str) -> Any:
        return self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})].map(e => e.textContent)")

    def hover(self, selector: str, text: str, index: int = 0, click: bool = False) -> None:
        """Moves the mouse to the element at `index` among those whose text starts with `text`."""
        x, y = self.evaluate(f"""(() => {{
            const element = [...document.querySelectorAll({json.dumps(selector)})]
                .filter(e => e.textContent.trim().startsWith({json.dumps(text)})).at({index});
            element.scrollIntoView({{block: "nearest"}});
            const box = element.getBoundingClientRect();
            return [box.x + Math.min(box.width / 2, 20), box.y + box.height / 2];
        }})()""")
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for action in ("mousePressed", "mouseReleased") if click else ():
            self.call("Input.dispatchMouseEvent", type=action, x=x, y=y, button="left",
                      clickCount=1)

    def press(self, *keys: str) -> None:
        for key in keys:
            code = 9 if key == "Tab" else 0  # Focus navigation depends on the key code.
            for action in ("rawKeyDown", "keyUp"):
                self.call("Input.dispatchKeyEvent", type=action, key=key,
                          windowsVirtualKeyCode=code)

    def set_color_scheme(self, scheme: str) -> None:
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": scheme}])
