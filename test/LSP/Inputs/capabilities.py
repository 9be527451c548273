"""Prints the optional parts of the server's messages. usage: capabilities.py SERVER CLIENT_NAME"""

import json
import sys
from pathlib import Path

from client import CAPABILITIES, Client, Json

FILE = Path("/no/such/directory/A.java")
SOURCE = """enum Suit { HEARTS }
class A {
  int count;
  int count;
  Suit pick() { return Suit.HEARTS }
}
"""
CLIENTS: dict[str, Json] = {
    "full": CAPABILITIES,
    "none": {},
    "partial": {"textDocument": {
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
        "completion": {"completionItemKind": {"valueSet": [2]}},
        "hover": {"contentFormat": ["plaintext", "markdown"]},
        "semanticTokens": {"tokenTypes": ["macro", "enumMember"], "tokenModifiers": ["static"]},
    }},
}


def print_json(title: str, value: Json) -> None:
    print(f"{title}: {json.dumps(value, sort_keys=True)}")


client = Client(sys.argv[1])
provided = client.start(CLIENTS[sys.argv[2]])
print_json("providers", [provided["codeActionProvider"], provided["renameProvider"]])

client.open(FILE, SOURCE)
line = {"start": {"line": 4, "character": 0}, "end": {"line": 4, "character": 0}}
actions = client.request_at("codeAction", FILE, range=line, context={"diagnostics": []})
print_json("actions", [sorted(action) for action in actions])

client.open(FILE, SOURCE.replace("HEARTS }\n}", "HEARTS; }\n}"))
member = SOURCE.rindex("HEARTS")
print_json("hover", client.request_at("hover", FILE, member)["contents"])
published = client.diagnostics[FILE.as_uri()]
print_json("published", sorted(published))
print_json("diagnostics", [[diagnostic["message"], "relatedInformation" in diagnostic]
                           for diagnostic in published["diagnostics"]])
items = client.request_at("completion", FILE, member)["items"]
print_json("completion", [item.get("kind") for item in items if item["label"] == "HEARTS"])
symbols = client.request_at("documentSymbol", FILE)
print_json("symbols", [symbol["name"] for symbol in symbols])
constant = symbols[0]["children"][0] if "children" in symbols[0] else symbols[1]
print_json("constant", [constant["kind"], constant.get("containerName"),
                        constant.get("location", {}).get("uri")])
print_json("legend", provided["semanticTokensProvider"]["legend"])
print_json("tokens", client.request_at("semanticTokens/full", FILE)["data"][:10])
client.stop()
