"""Expands the program templates of a test file to large sizes, and checks mincc's result.

A template starts with a line `== NAME.SUFFIX n=SIZE prints TEXT` or `== NAME.SUFFIX n=SIZE fails
with TEXT`. Text between « and » is repeated n times, with i counting from 1, and text between
backquotes is an arithmetic expression in i and n.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator, NamedTuple

LIMITS = ["timeout", "300", "prlimit", f"--fsize={1 << 30}", "--core=0"]
HEADER = re.compile(r"^== (\S+) n=([\d,]+) (prints|fails with) (.*)\n", re.M)
CONFIGURATIONS = [["--run", "-O0"], ["--run", "-O2"], ["--run", "-O0", "-m32"],
                  ["--run", "-O2", "-m32", "-g"], ["--run", "-g"],
                  ["--explore", "-o", "/dev/null"],
                  *([f"--dump={view}", "-o", "/dev/null"]
                    for view in ("tokens", "syntax", "ast", "symbols", "layouts"))]


class Case(NamedTuple):
    name: str
    size: int
    is_valid: bool
    expected: str
    template: str


def read_cases(test: Path) -> Iterator[Case]:
    parts = HEADER.split(test.read_text(encoding="utf-8"))[1:]
    for name, size, verb, expected, body in zip(*(parts[start::5] for start in range(5))):
        # A blank line ends the program, and what follows is about the next one.
        yield Case(name, int(size.replace(",", "")), verb == "prints", expected,
                   body.split("\n\n")[0] + "\n")


def repeat_text(text: str, count: int, size: int) -> str:
    if "`" not in text:
        return text * count
    pieces = text.split("`")
    form = "{}".join(piece.replace("{", "{{").replace("}", "}}") for piece in pieces[::2])
    values = eval(f"lambda i, n: [{', '.join(pieces[1::2])}]")
    return "".join(form.format(*values(i, size)) for i in range(1, count + 1))


def expand_template(template: str, size: int) -> str:
    return "".join(repeat_text(part, size if index % 2 else 1, size)
                   for index, part in enumerate(re.split("[«»]", template)))


def check_case(case: Case, command: list[str]) -> str | None:
    result = subprocess.run([*LIMITS, *command], stdin=subprocess.DEVNULL, capture_output=True,
                            text=True, errors="replace", check=False)
    expected = expand_template(case.expected, case.size)
    if case.is_valid:
        passed = result.returncode == 0 and (
            "--run" not in command or result.stdout.strip() == expected)
    else:
        errors = re.findall(r"error: (.*)", result.stderr)
        passed = result.returncode == 1 and len(errors) == 1 and expected in errors[0]
    if passed:
        return None
    return f"status {result.returncode}\n{result.stdout[:1000]}{result.stderr[:1000]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mincc", required=True)
    parser.add_argument("test", type=Path)
    parser.add_argument("--only", default="", help="a pattern for the names of the cases to try")
    parser.add_argument("--all-configurations", action="store_true",
                        help="try each level, target and view, not only -O0")
    parser.add_argument("--rejected-at", nargs=2, metavar=("SIZE", "MESSAGE"),
                        help="expand each case to SIZE instead, and expect one error")
    options = parser.parse_args()

    cases = [case for case in read_cases(options.test) if re.search(options.only, case.name)]
    if options.rejected_at:
        size, message = options.rejected_at
        cases = [case._replace(size=int(size), is_valid=False, expected=message)
                 for case in cases]
    failure_count = 0
    for case in cases:
        with tempfile.TemporaryDirectory() as directory:
            source = Path(directory, case.name)
            source.write_text(expand_template(case.template, case.size), encoding="utf-8")
            for flags in CONFIGURATIONS if options.all_configurations else CONFIGURATIONS[:1]:
                if failure := check_case(case, [options.mincc, "-w", *flags, str(source)]):
                    print(f"{case.name} with n={case.size} and {' '.join(flags)}: {failure}")
                    failure_count += 1
    return int(failure_count != 0 or not cases)


if __name__ == "__main__":
    sys.exit(main())
