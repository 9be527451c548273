"""Sends URIs of several forms, and prints the responses. usage: uris.py SERVER DIRECTORY"""

import sys
from pathlib import Path

from client import Client, Json

directory = Path(sys.argv[2]).resolve()
client = Client(sys.argv[1])
client.start()

for host in ("localhost", "LocalHost"):
    uri = (directory / "A.java").as_uri().replace("file://", f"file://{host}")
    document: Json = {"textDocument": {"uri": uri}}
    client.notify("textDocument/didOpen", {"textDocument": {
        "uri": uri, "languageId": "java", "version": 1, "text": "class A { B b; }"}})
    at_b = {**document, "position": {"line": 0, "character": 10}}
    print("definition:", client.request("textDocument/definition", at_b)["uri"])
    print("diagnostics:", client.diagnostics[uri]["diagnostics"])
    at_field = {**document, "position": {"line": 0, "character": 12}, "newName": "c"}
    print("renamed:", *client.request("textDocument/rename", at_field)["changes"])
    client.notify("textDocument/didClose", document)

path = directory / "C.java"
client.open(path, "class C { int n }")
span = {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 0}}
foreign = {"range": span, "message": "from another server", "relatedInformation": [
    {"message": "see", "location": {"uri": uri, "range": span}}
    for uri in ("untitled:Untitled-1", "jdt://contents/String.class")]}
for only in (["quickfix"], ["refactor"]):
    actions = client.request_at("codeAction", path, range=span,
                                context={"diagnostics": [foreign], "only": only})
    print("actions:", [action["title"] for action in actions])
client.stop()
