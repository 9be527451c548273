"""Compares the results of a fake program, whose input names its behaviour, with "returns 0.5"."""

import sys
from pathlib import Path

from apidiff.model import Call, Member, Value
from apidiff.process import run_program
from apidiff.report import Report

PROGRAM = r"""
import os, sys
for line in sys.stdin.read().split():
    if line == "crash":
        os.kill(os.getpid(), 9)
    if line == "unsupported":
        sys.exit("error: mincc does not support this argument")
    while line == "hang":
        pass
    print(f"\n=> returns {line}\n--", flush=True)
"""

lines = ["crash", "0.5", "hang", "unsupported", "0.5000000000000001", "0.6"]
member = Member("static", "java.lang.Math", "sin", "double", ("double",))
calls = [Call(member, (Value("double", line),)) for line in lines]
report = Report(len(lines), compares_messages=False, prints_unspecified=False)
expected = report.select_comparable(member, calls, ["returns 0.5"] * len(calls))
report.compare_results(member, expected,
                       run_program([sys.executable, "-c", PROGRAM], Path(sys.argv[1]), lines))
print("status", report.print_summary())
