"""Lists the manual's dead links and paths, and the options and warnings that it omits.

usage: check_references.py ROOT PROGRAM...
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

SOURCE_PATH = re.compile(r"`((?:benchmarks|cmake|docs|examples|test|tools|unittests|utils|"
                         r"(?:lib|include/mincc)(?=/[A-Z]))/[\w./-]+)[` ]")
WARNING = re.compile(r'^MINCC_WARNING\(\s*\w+,\s*"(.*?)"', re.M)
LLVM_OPTIONS = {"--help-list"}


def read_prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def list_anchors(page: Path) -> list[str]:
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", read_prose(page), re.M)]


def check_page(root: Path, page: Path) -> Iterator[str]:
    prose = read_prose(page)
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", re.sub("`.*?`", "", prose)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in list_anchors(target)):
            yield f"{page}: broken link to {path}#{anchor}"
    for path in SOURCE_PATH.findall(prose):
        if not (root / path).exists():
            yield f"{page}: no such file: {path}"


def find_errors(root: Path, programs: list[str]) -> Iterator[str]:
    pages = [*root.glob("*.md"), *root.glob("docs/*.md")]
    for page in pages:
        yield from check_page(root, page)

    manual = "".join(map(read_prose, pages))
    for program in programs:
        summary = subprocess.check_output([program, "--help"], text=True)
        for option in set(re.findall(r"^  (--?\w[a-z0-9-]*)", summary, re.M)) - LLVM_OPTIONS:
            if f"`{option}" not in manual:
                yield f"the manual does not document the option {option} of {program}"

    warnings = read_prose(root / "docs/diagnostics.md")
    for table in [*root.glob("include/**/*.h"), *root.glob("lib/**/*.h")]:
        for name in WARNING.findall(table.read_text()):
            if f"| `{name}` |" not in warnings:
                yield f"docs/diagnostics.md does not document the warning {name}"


if __name__ == "__main__":
    sys.exit("\n".join(find_errors(Path(sys.argv[1]), sys.argv[2:])) or None)
