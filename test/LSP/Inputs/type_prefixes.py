"""Types each program one character at a time, and queries the server on each prefix.

usage: type_prefixes.py SERVER FILE...

The server must publish diagnostics for every prefix, respond to every request, and find no error
in the complete program.
"""

import sys
from pathlib import Path

from client import Client, ResponseError

START = {"line": 0, "character": 0}
METHODS = ["hover", "definition", "references", "rename", "completion", "codeAction",
           "documentSymbol", "semanticTokens/full"]
# Each request ignores the parameters that it does not define.
PARAMETERS = {"newName": "fresh", "range": {"start": START, "end": {"line": 999, "character": 0}},
              "context": {"diagnostics": [], "includeDeclaration": True, "triggerKind": 1}}
STRIDE = 7  # The number of characters between requests, which rotate through METHODS.


def type_program(client: Client, path: Path) -> None:
    client.open(path, "")
    diagnostics = client.wait_for_diagnostics(path)
    for offset, character in enumerate(path.read_text()):
        client.edit(path, offset, offset, character)
        diagnostics = client.wait_for_diagnostics(path)
        if offset % STRIDE == 0:
            method = METHODS[offset // STRIDE % len(METHODS)]
            try:
                client.request_at(method, path, offset + 1, **PARAMETERS)
            except ResponseError:
                assert method == "rename", f"{path}: {method} failed at byte {offset}"
    assert all(diagnostic["severity"] != 1 for diagnostic in diagnostics), f"{path}: {diagnostics}"
    client.close(path)


if __name__ == "__main__":
    client = Client(sys.argv[1])
    client.start()
    for name in sys.argv[2:]:
        type_program(client, Path(name).resolve())
    client.stop()
