#!/usr/bin/env python3
"""Calls each public member of mincc's Java library on mincc and on a JDK, and compares the results.

The exit status is 1 if a result differs in a way that apidiff/unspecified.txt does not list, or if
a member could not be called. docs/java-library.md describes the method.
"""

import argparse
import re
import shlex
import sys
import tempfile
from pathlib import Path

from apidiff.api import load_api
from apidiff.calls import generate_calls
from apidiff.jdk import Jdk
from apidiff.mincc import Mincc
from apidiff.report import Report
from apidiff.values import load_values

ROOT = Path(__file__).resolve().parent.parent


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jdk", type=Path, required=True, help="the home directory of JDK 25")
    parser.add_argument("--mincc", type=Path, default=ROOT / "build/bin/mincc")
    parser.add_argument("--flags", default="-O0", help="mincc's options, as in --flags='-O2 -m32'")
    parser.add_argument("--filter", default="", metavar="REGEX",
                        help="call only the members whose qualified signature has a match")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--calls", type=int, default=150, metavar="N",
                        help="sample about N calls of a member, or more if it has many receivers")
    parser.add_argument("--examples", type=int, default=1, metavar="N",
                        help="print up to N differences for each member")
    parser.add_argument("--messages", action="store_true",
                        help="compare the messages of exceptions too")
    parser.add_argument("--unspecified", action="store_true",
                        help="print the differences that unspecified.txt allows too")
    parser.add_argument("--cache", type=Path, default=ROOT / "build/apidiff",
                        help="the directory that stores the JDK's results")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="apidiff-") as work_directory:
        jdk = Jdk(options.jdk.resolve(), options.cache.resolve(), Path(work_directory, "jdk"))
        mincc = Mincc(options.mincc.resolve(), shlex.split(options.flags),
                      Path(work_directory, "mincc"))
        api = load_api(jdk, ROOT / "lib/JavaLibrary")
        values = load_values(api, options.seed)
        candidates = [member for member in api.members
                      if re.search(options.filter, member.signature)]
        program = mincc.build_program(candidates, values)
        calls = {member: generate_calls(member, values, options.seed, options.calls)
                 for member in program.members}
        expected = jdk.run_calls(program, calls)
        report = Report(options.examples, options.messages, options.unspecified)
        for member, error in mincc.rejected_members.items():
            report.add_uncalled_member(member, error)
        for member, member_calls in calls.items():
            comparable = report.select_comparable(member, member_calls, expected[member])
            report.compare_results(member, comparable, mincc.run_calls(program, list(comparable)))
    return report.print_summary()


if __name__ == "__main__":
    sys.exit(main())
