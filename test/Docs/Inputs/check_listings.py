"""Runs the `console` blocks of pages of the manual, and compares their output.

usage: check_listings.py MINCC EXAMPLES PAGE...

Each page starts in a new directory with a copy of `examples`. `$ cat FILE` creates the file. After
`$ gdb PROGRAM`, each `(gdb)` line is a gdb command. In the expected output, `...` matches anything
on its line or, alone, any number of lines.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

LIMITS = ["timeout", "60", "prlimit", f"--fsize={64 << 20}", "--core=0"]


def run(command: str, expected: str, directory: Path) -> str:
    if command.startswith("gdb "):
        for gdb_command in re.findall(r"^\(gdb\) (.*)", expected, re.M):
            command += " " + shlex.join(["-ex", f"echo (gdb) {gdb_command}\\n", "-ex", gdb_command])
        command += " -nx -batch"
    with tempfile.TemporaryFile("w+") as output:
        subprocess.run([*LIMITS, "sh", "-c", command], cwd=directory,
                       stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        output.seek(0)
        return "".join(line + "\n" for line in output.read().splitlines())


def make_pattern(expected: str) -> str:
    return "".join(
        r"(?:.*\n)*?" if line.strip() == "..."
        else r"[ \t]+".join(re.escape(word).replace(r"\.\.\.", ".*")
                            for word in re.split(r"[ \t]+", line)) + r"[ \t]*\n"
        for line in expected.splitlines())


def check_page(page: Path, examples: Path) -> Iterator[str]:
    blocks = "".join(re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S))
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        shutil.copytree(examples, directory / "examples")
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks, re.M):
            file = directory / command.removeprefix("cat ")
            if re.fullmatch(r"cat \S+", command) and not file.exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(expected)
                continue
            actual = run(command, expected, directory)
            if not re.fullmatch(make_pattern(expected), actual):
                yield f"{page}: unexpected output of `{command}`:\n{actual}"


def main(mincc: str, examples: str, *pages: str) -> None:
    os.environ["PATH"] = os.path.dirname(mincc) + os.pathsep + os.environ["PATH"]
    errors = [error for page in pages for error in check_page(Path(page), Path(examples))]
    sys.exit("\n".join(errors) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
