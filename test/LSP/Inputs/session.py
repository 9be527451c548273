"""Replays an editing session against the server, and compares the results with the expected ones.

usage: session.py SERVER DIRECTORY

DIRECTORY contains the user's files and the file `session`. In that, a line that starts with `>` is
a command, one that starts with `#` is a comment, and the others are the expected output. A command
is a `do_` method of Session, and ` -> ` separates its arguments. A position is a unique substring
of the current document with `|` at the cursor. `\\n`, `\\r` and `<BOM>` are escapes.
"""

import difflib
import re
import sys
from pathlib import Path
from typing import Iterator
from urllib.parse import unquote

from client import Client, Json, ResponseError, to_offset, to_position

Lines = Iterator[str]


def get_path(uri: str) -> Path:
    return Path(unquote(uri.removeprefix("file://")))


def unescape(text: str) -> str:
    return text.replace("\\n", "\n").replace("\\r", "\r").replace("<BOM>", "\ufeff")


class Session:
    def __init__(self, server: str, directory: Path) -> None:
        self.client = Client(server)
        self.legend = self.client.start()["semanticTokensProvider"]["legend"]
        self.directory = self.path = directory

    def read_text(self, path: Path) -> str:
        if path in self.client.texts:
            return self.client.texts[path]
        return path.read_bytes().decode("utf-8-sig")

    def find_offset(self, marker: str) -> int:
        text, substring = self.read_text(self.path), marker.replace("|", "", 1)
        assert text.count(substring) == 1, f"{substring!r} occurs {text.count(substring)} times"
        return text.index(substring) + max(marker.find("|"), 0)

    def format_range(self, uri: str, span: Json) -> str:
        """Returns the line on which a range starts, with the range marked."""
        path = get_path(uri)
        text = self.read_text(path)
        start, end = to_offset(text, span["start"]), to_offset(text, span["end"])
        line = re.split("[\r\n]", text[:start])[-1] + f"«{text[start:end]}»"
        line += re.split("[\r\n]", text[end:])[0]
        if not path.is_relative_to(self.directory):
            return f"{path.name}: «{text[start:end]}»"
        return f"{path.name}:{span['start']['line'] + 1}: {line.strip()}"

    def request_at(self, method: str, marker: str, **extra: Json) -> Json:
        return self.client.request_at(method, self.path, self.find_offset(marker), **extra)

    def apply_edits(self, uri: str, edits: Json) -> Lines:
        path = get_path(uri)
        if path not in self.client.texts:
            self.client.open(path, self.read_text(path))
        old = self.read_text(path)
        for start, end, new in sorted(((to_offset(old, edit["range"]["start"]),
                                        to_offset(old, edit["range"]["end"]), edit["newText"])
                                       for edit in edits), reverse=True):
            self.client.edit(path, start, end, new)
        for line in difflib.ndiff(old.splitlines(), self.read_text(path).splitlines()):
            if line.startswith("+"):
                yield f"{path.name}: {line[1:].strip()}"

    # The commands that change documents or files.

    def do_open(self, name: str, text: str | None = None, language: str = "") -> None:
        self.path = self.directory / name
        if text is not None or self.path not in self.client.texts:
            text = self.read_text(self.path) if text is None else text
            self.client.open(self.path, text, language)

    def do_close(self, name: str) -> None:
        self.client.close(self.directory / name)

    def do_write(self, name: str, text: str) -> None:
        (self.directory / name).write_bytes(text.encode())

    def do_replace(self, old: str, new: str = "") -> None:
        self.client.edit(self.path, self.find_offset(old), self.find_offset(old) + len(old), new)

    def do_fix(self, marker: str) -> Lines:
        cursor = to_position(self.read_text(self.path), self.find_offset(marker))
        actions = self.request_at("codeAction", marker, range={"start": cursor, "end": cursor},
                                  context={"diagnostics": []})
        yield from (action["title"] for action in actions)
        for uri, edits in actions[0]["edit"]["changes"].items() if actions else []:
            yield from self.apply_edits(uri, edits)

    def do_rename(self, marker: str, name: str) -> Lines:
        edit = self.request_at("rename", marker, newName=name)
        for uri, edits in sorted(edit.get("changes", {}).items()):
            yield from self.apply_edits(uri, edits)
        for step in edit.get("documentChanges", []):
            if "edits" in step:
                yield from self.apply_edits(step["textDocument"]["uri"], step["edits"])
                continue
            old, new = get_path(step["oldUri"]), get_path(step["newUri"])
            self.client.open(old.rename(new), self.read_text(old))
            self.client.close(old)
            self.path = new if self.path == old else self.path
            yield f"{old.name} becomes {new.name}"

    # The queries.

    def do_diagnostics(self) -> Lines:
        self.client.request_at("hover", self.path)  # The response follows the diagnostics.
        uri = self.path.as_uri()
        for diagnostic in self.client.diagnostics[uri]["diagnostics"]:
            yield self.format_range(uri, diagnostic["range"])
            severity = ["error", "warning", "information"][diagnostic["severity"] - 1]
            yield f"  {severity}: {diagnostic['message']}"
            for note in diagnostic.get("relatedInformation", []):
                location = note["location"]
                yield f"  note at {self.format_range(location['uri'], location['range'])}"
                yield f"    {note['message']}"

    def do_hover(self, marker: str) -> Lines:
        if response := self.request_at("hover", marker):
            lines = response["contents"]["value"].split("\n")
            yield from (line for line in lines if line[0] != "`")

    def do_definition(self, marker: str) -> Lines:
        if response := self.request_at("definition", marker):
            yield self.format_range(response["uri"], response["range"])

    def do_references(self, marker: str, kind: str = "all") -> Lines:
        context = {"includeDeclaration": kind == "all"}
        for location in self.request_at("references", marker, context=context):
            yield self.format_range(location["uri"], location["range"])

    def do_prepare(self, marker: str) -> Lines:
        yield self.format_range(self.path.as_uri(), self.request_at("prepareRename", marker))

    def do_complete(self, marker: str, pattern: str = "") -> Lines:
        for item in self.request_at("completion", marker)["items"]:
            if re.match(pattern, item["label"]):
                yield f"{item['label']} {item.get('detail', '')}".strip()

    def do_type(self, marker: str, text: str, pattern: str = "") -> Lines:
        """Inserts text, requests completion at its end, and deletes the text again."""
        start, old = self.find_offset(marker), self.read_text(self.path)
        self.client.edit(self.path, start, start, text)
        yield from self.do_complete(old[:start] + text + "|", pattern)
        self.client.edit(self.path, start, start + len(text), "")

    def do_symbols(self) -> Lines:
        def walk(symbols: Json, indent: str) -> Lines:
            for symbol in symbols:
                first, last = (symbol["range"][end]["line"] + 1 for end in ("start", "end"))
                yield f"{indent}{first}-{last} {symbol['name']} {symbol.get('detail', '')}".rstrip()
                yield from walk(symbol.get("children", []), indent + "  ")
        return walk(self.client.request_at("documentSymbol", self.path), "")

    def do_semantic_tokens(self) -> Lines:
        numbers = iter(self.client.request_at("semanticTokens/full", self.path)["data"])
        text, line, column = self.read_text(self.path), 0, 0
        rows: dict[int, list[str]] = {}
        for delta_line, delta_start, length, kind, bits in zip(*[numbers] * 5):
            line, column = line + delta_line, delta_start if delta_line else column + delta_start
            start, end = (to_offset(text, {"line": line, "character": column + distance})
                          for distance in (0, length))
            modifiers = [name for bit, name in enumerate(self.legend["tokenModifiers"])
                         if bits >> bit & 1]
            token_type = ".".join([self.legend["tokenTypes"][kind], *modifiers])
            rows.setdefault(line, []).append(f"«{text[start:end]}»{token_type}")
        return (" ".join(row) for row in rows.values())

    def replay(self, script: list[str]) -> Lines:
        for line in script:
            if line.startswith((">", "#")) or not line:
                yield line
            if not line.startswith(">"):
                continue
            command, _, rest = unescape(line[2:]).partition(" ")
            arguments = rest.split(" -> ") if rest else []
            try:
                for response in getattr(self, f"do_{command}")(*arguments) or []:
                    yield from response.replace("\ufeff", "<BOM>").split("\n")
            except ResponseError as error:
                yield f"rejected: {error}"
        self.client.stop()


if __name__ == "__main__":
    directory = Path(sys.argv[2]).resolve()
    expected = (directory / "session").read_text().splitlines()
    actual = list(Session(sys.argv[1], directory).replay(expected))
    diff = difflib.unified_diff(expected, actual, "expected", "actual", lineterm="")
    sys.exit("\n".join(diff) or None)
