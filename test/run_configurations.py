"""Builds a test program at each optimisation level for each target, runs it and checks its output.

The program reads NAME.stdin, if that exists. Its output must equal NAME.stdout, if that
exists, and its output followed by its error output must match its CHECK lines, if it has any.
Options that are not listed here go to mincc.

Every test runs at -O0 and -O2. A sample, seeded by the file's name, also runs at -O1 and -O3.
"""

import argparse
import difflib
import itertools
import random
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

LIMITS = ["timeout", "60", "prlimit", f"--fsize={64 << 20}", "--core=0"]
SAMPLE_FRACTION = 0.2
CHECK_LINE = re.compile(rb"\bCHECK(-[A-Z0-9-]+)?(\{LITERAL\})?:")


class Failure(Exception):
    """One configuration did not behave as the test expects."""


def decode_output(output: bytes) -> str:
    return output.decode(errors="backslashreplace")


def check_output(source: Path, stdout: bytes, stderr: bytes) -> None:
    expected = source.with_suffix(".stdout")
    has_check_lines = CHECK_LINE.search(source.read_bytes())
    if not expected.exists() and not has_check_lines:
        raise Failure(f"the test has neither CHECK lines nor {expected.name}")
    if expected.exists() and expected.read_bytes() != stdout:
        expected_lines, actual_lines = (decode_output(data).splitlines(True)
                                        for data in (expected.read_bytes(), stdout))
        difference = difflib.unified_diff(expected_lines, actual_lines, expected.name, "output")
        raise Failure("wrong output\n" + "".join(itertools.islice(difference, 60)))
    if has_check_lines:
        checker = subprocess.run(["FileCheck", "--allow-empty", source], input=stdout + stderr)
        if checker.returncode:
            raise Failure("the output does not match the CHECK lines")


def build_and_run(options: argparse.Namespace, flags: list[str], scratch: Path) -> None:
    program, stdout, stderr = scratch / "program", scratch / "stdout", scratch / "stderr"
    if subprocess.run([*LIMITS, options.mincc, options.source, *flags, "-o", program]).returncode:
        raise Failure("the build failed")

    # Output goes to files, so that the size limit stops a program that prints in an infinite loop.
    stdin = options.source.with_suffix(".stdin")
    with stdout.open("wb") as out, stderr.open("wb") as err:
        status = subprocess.run([*LIMITS, program, *shlex.split(options.args)], stdout=out,
                                stderr=err, input=stdin.read_bytes() if stdin.exists() else b"")
    if status.returncode != options.status:
        raise Failure(f"exit status {status.returncode}, expected {options.status}\n"
                      + decode_output(stderr.read_bytes()[:2000]))
    check_output(options.source, stdout.read_bytes(), stderr.read_bytes())


def list_configurations(options: argparse.Namespace) -> list[tuple[str, str]]:
    """Returns pairs of an -O level and an -m target."""
    targets = options.targets.split(",")
    configurations = list(itertools.product("0123" if options.all_levels else "02", targets))
    generator = random.Random(options.source.name)
    if not options.all_levels and generator.random() < SAMPLE_FRACTION:
        configurations += [(level, generator.choice(targets)) for level in "13"]
    return configurations


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("source", type=Path)
    parser.add_argument("--mincc", required=True)
    parser.add_argument("--status", type=int, default=0, help="the expected exit status")
    parser.add_argument("--args", default="", help="the program's arguments")
    parser.add_argument("--all-levels", action="store_true", help="always run at -O1 and -O3 too")
    parser.add_argument("--targets", default="64,32", help="the -m targets (default: 64,32)")
    options, flags = parser.parse_known_args()

    for level, target in list_configurations(options):
        with tempfile.TemporaryDirectory() as scratch:
            try:
                build_and_run(options, [f"-O{level}", f"-m{target}", *flags], Path(scratch))
            except Failure as failure:
                print(f"-O{level} -m{target}: {failure}", file=sys.stderr)
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
