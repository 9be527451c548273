"""A small client of the Language Server Protocol, for tests and measurements."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

Json = Any

# Every optional feature that the server can use.
CAPABILITIES = {
    "workspace": {"workspaceEdit": {"resourceOperations": ["rename"]}},
    "textDocument": {
        "publishDiagnostics": {"relatedInformation": True, "versionSupport": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}},
                       "isPreferredSupport": True},
        "completion": {"completionItemKind": {"valueSet": list(range(1, 26))}},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True,
                           "symbolKind": {"valueSet": list(range(1, 27))}},
        "hover": {"contentFormat": ["markdown", "plaintext"]},
        "rename": {"prepareSupport": True},
    },
}


class ResponseError(Exception):
    """The server responded to a request with an error."""


def count_units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def to_position(text: str, offset: int) -> Json:
    before = text[:offset].replace("\r\n", "\n").replace("\r", "\n")
    return {"line": before.count("\n"), "character": count_units(before.rpartition("\n")[2])}


def to_offset(text: str, position: Json) -> int:
    start: int = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", text))][position["line"]]
    units = text[start:].encode("utf-16-le")[:2 * position["character"]]
    return start + len(units.decode("utf-16-le"))


class Client:
    def __init__(self, server: str) -> None:
        self.process = subprocess.Popen([server], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.count = 0  # The last request ID or document version.
        self.texts: dict[Path, str] = {}
        self.diagnostics: dict[str, Json] = {}  # The latest notification for each URI.

    def write(self, body: bytes) -> None:
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def notify(self, method: str, params: Json = None, **extra: Json) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": params, **extra}
        self.write(json.dumps(message).encode())

    def read(self) -> Json:
        header = self.output.readline()
        if not header:
            raise EOFError(f"the server ended with status {self.process.wait()}")
        self.output.readline()
        message = json.loads(self.output.read(int(header.removeprefix(b"Content-Length:"))))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]
        return message

    def request(self, method: str, params: Json = None) -> Json:
        self.count += 1
        self.notify(method, params, id=self.count)
        while (message := self.read()).get("id") != self.count:
            pass
        if "error" in message:
            raise ResponseError(message["error"]["message"])
        return message["result"]

    def start(self, capabilities: Json = CAPABILITIES) -> Json:
        """Initialises the server and returns its capabilities."""
        response = self.request("initialize", {"capabilities": capabilities})
        self.notify("initialized", {})
        return response["capabilities"]

    def stop(self) -> None:
        self.request("shutdown")
        self.notify("exit")
        assert self.process.wait() == 0

    def request_at(self, method: str, path: Path, offset: int = 0, **extra: Json) -> Json:
        return self.request(f"textDocument/{method}", {
            "textDocument": {"uri": path.as_uri()},
            "position": to_position(self.texts[path], offset), **extra})

    def open(self, path: Path, text: str, language: str = "") -> None:
        self.texts[path] = text
        self.count += 1
        self.notify("textDocument/didOpen", {"textDocument": {
            "uri": path.as_uri(), "languageId": language, "version": self.count, "text": text}})

    def close(self, path: Path) -> None:
        del self.texts[path]
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def make_change(self, path: Path, start: int, end: int, new: str) -> Json:
        """Edits the client's copy of the text, and returns the parameters of `didChange`."""
        old = self.texts[path]
        self.texts[path] = old[:start] + new + old[end:]
        self.count += 1
        span = {"start": to_position(old, start), "end": to_position(old, end)}
        return {"textDocument": {"uri": path.as_uri(), "version": self.count},
                "contentChanges": [{"range": span, "text": new}]}

    def edit(self, path: Path, start: int, end: int, new: str) -> None:
        self.notify("textDocument/didChange", self.make_change(path, start, end, new))

    def wait_for_diagnostics(self, path: Path) -> Json:
        """Waits for the diagnostics of the document that was last opened or changed."""
        while self.diagnostics.get(path.as_uri(), {}).get("version") != self.count:
            self.read()
        return self.diagnostics[path.as_uri()]["diagnostics"]
