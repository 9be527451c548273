"""Sends invalid messages to the server, and prints each response.

usage: invalid_messages.py SERVER
"""

import json
import sys
from pathlib import Path

from client import Client, Json

FILE = Path("/no/such/directory/a.tri")
DOCUMENT = {"uri": FILE.as_uri()}
AT_START = {"textDocument": DOCUMENT, "position": {"line": 0, "character": 0}}
INVALID_PARAMS: Json = [None, 3, [], {}, {"textDocument": DOCUMENT}, {"textDocument": {"uri": "x"}}]

client = Client(sys.argv[1])


def send_raw(label: str, body: bytes) -> None:
    client.write(body)
    while "id" not in (response := client.read()):
        pass
    outcome = response["error"]["code"] if "error" in response else json.dumps(response["result"])
    print(f"{label}: id {json.dumps(response['id'])}, {outcome}")


def send_request(label: str, method: str, params: Json = None, request_id: Json = 1) -> None:
    send_raw(label, json.dumps({"jsonrpc": "2.0", "id": request_id, "method": method,
                                "params": params}).encode())


def make_position(line: int, character: int) -> Json:
    return {"line": line, "character": character}


send_request("before initialize", "shutdown")
client.start()
send_request("twice", "initialize", {"capabilities": {}})
send_raw("not JSON", b"{]")
send_raw("not an object", b"[1, 2]")
send_raw("no method", b'{"jsonrpc": "2.0", "id": 5}')
send_request("unknown", "textDocument/moniker", {}, "word")
for params in INVALID_PARAMS:
    for method in ("didOpen", "didChange", "didClose", "didSave", "unheardOf"):
        client.notify(f"textDocument/{method}", params)
    for method in ("hover", "references", "rename", "codeAction"):
        send_request("invalid params", f"textDocument/{method}", params)
client.write(b'{"jsonrpc": "2.0", "id": 9, "result": null}')
client.notify("$/cancelRequest", {"id": 1})
send_request("not open", "textDocument/hover", AT_START)

client.open(FILE, "let var n: Integer in\nn := n")
for line, character in ((1, 99), (99, 0), (-1, -1)):
    send_request("out of range", "textDocument/definition",
                 {"textDocument": DOCUMENT, "position": make_position(line, character)})
client.notify("textDocument/didChange", {
    "textDocument": {**DOCUMENT, "version": client.count + 1},
    "contentChanges": [{"text": "put("},
                       {"range": {"start": make_position(7, 7), "end": make_position(8, 8)},
                        "text": "1)"}]})
client.count += 1
print("two changes:", client.wait_for_diagnostics(FILE)[0]["message"])
client.write(b'{"jsonrpc": "2.0", "method": "textDocument/didChange", "params": {"textDocument": '
             b'{"uri": "%s", "version": %d}, "contentChanges": [{"text": "put(x) ! \xff"}]}}'
             % (FILE.as_uri().encode(), client.count + 1))
client.count += 1
print("invalid byte:", client.wait_for_diagnostics(FILE)[0]["message"])
client.open(FILE, "putint(" + "(" * 100_000)
print("deep:", client.wait_for_diagnostics(FILE)[0]["message"])
client.open(FILE, "begin " + "x := 1;\n" * 600 + "end")
print("diagnostics:", len(client.wait_for_diagnostics(FILE)))
client.close(FILE)
print("closed:", client.read()["params"]["diagnostics"])

send_request("shutdown", "shutdown")
send_request("after shutdown", "textDocument/hover", AT_START)
client.notify("exit")
print("status", client.process.wait())
