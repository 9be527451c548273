"""Lists each message in a library's table of diagnostics that no test expects."""

import ast
import re
import sys
from pathlib import Path
from typing import Iterator, NamedTuple

ROOT = Path(__file__).parent.parent
STRING = r'"(?:[^"\\]|\\.)*"'
ENTRY = re.compile(
    rf"^MINCC_(ERROR|WARNING|NOTE)\(\s*(\w+),(?:\s*{STRING},(?=\s*\"))?((?:\s*{STRING})+)", re.M)
EXPECTATION = re.compile(r"expected-(error|warning|note)\S*(?: \d+)? \{\{(.*?)\}\}(?!\})")


class Message(NamedTuple):
    table: Path
    name: str
    severity: str
    words: tuple[str, ...]  # The literal text around its placeholders.


def read_tables() -> Iterator[Message]:
    for table in sorted([*ROOT.glob("include/**/*.h"), *ROOT.glob("lib/**/*.h")]):
        for severity, name, literals in ENTRY.findall(table.read_text()):
            parts = re.split(r"\{\d\}", ast.literal_eval(f"({literals})"))
            words = tuple(part.replace("{{", "{") for part in parts)
            yield Message(table.relative_to(ROOT), name, severity.lower(), words)


def read_expectations() -> Iterator[tuple[str, str]]:
    for test in ROOT.glob("test/**/*.*"):
        text = test.read_text(errors="replace") if test.is_file() else ""
        if "-verify" in text:
            yield from EXPECTATION.findall(text)


def find_matching_messages(text: str, templates: set[tuple[str, ...]]) -> set[tuple[str, ...]]:
    """Matches `text` as a complete message, or as a substring of exactly one template."""
    complete = {words for words in templates
                if any(words) and re.fullmatch(".*".join(map(re.escape, words)), text)}
    if complete:
        return {max(complete, key=lambda words: (len("".join(words)), words))}
    # Quotations and numbers may be arguments.
    fragments = re.split(r"'[^']*'|\d+", text)
    partial = {words for words in templates
               if all(any(fragment in part for part in words) for fragment in fragments)}
    if len(partial) > 1:
        partial = {words for words in partial if any(text in part for part in words)}
    return partial if len(partial) == 1 else set()


def main() -> int:
    messages = list(read_tables())
    templates = {severity: {message.words for message in messages if message.severity == severity}
                 for severity in ("error", "warning", "note")}
    tested = {(severity, words) for severity, text in set(read_expectations())
              for words in find_matching_messages(text, templates[severity])}
    untested = [message for message in messages
                if any(message.words) and (message.severity, message.words) not in tested]
    for message in untested:
        print(f"{message.table}: {message.name} has no -verify test")
    print(f"{len(messages) - len(untested)} of {len(messages)} messages are tested")
    return int(bool(untested) or not messages)


if __name__ == "__main__":
    sys.exit(main())
