#!/usr/bin/env python3
"""Runs the whole test suite in the instrumented build, and reports the lines that it covers.

It fails if a test does, or if too few lines of a library in MEASURED have run. The lines
themselves are marked in coverage/index.html under the build directory.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MEASURED = ["lib/Desugar", "lib/Analysis", "lib/Sema", "lib/CodeGen"]
REQUIRED_PERCENT = 95


def report_coverage(build: Path) -> bool:
    """Returns True if each measured directory reaches REQUIRED_PERCENT."""
    profile = build / "coverage.profdata"
    subprocess.run(["llvm-profdata-22", "merge", "-o", profile, build / "profiles"], check=True)
    subject = [str(build / "bin/mincc"), f"--instr-profile={profile}", "--sources"]
    subprocess.run(["llvm-cov-22", "show", "--format=html", f"--output-dir={build / 'coverage'}",
                    "--show-instantiations=false", *subject,
                    *(ROOT / directory for directory in MEASURED)], check=True)
    is_sufficient = True
    for directory in MEASURED:
        summary = subprocess.check_output(
            ["llvm-cov-22", "export", "--summary-only", *subject, ROOT / directory])
        lines = json.loads(summary)["data"][0]["totals"]["lines"]
        print(f"{directory}: {lines['covered']} of {lines['count']} lines, {lines['percent']:.1f}%")
        is_sufficient &= lines["percent"] >= REQUIRED_PERCENT
    return is_sufficient


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build-instrumented",
                        help="the build directory (default: build-instrumented)")
    build = parser.parse_args().build.resolve()
    if not (build / "bin/mincc").exists():
        parser.error("first run 'cmake --preset instrumented && ninja -C build-instrumented'")
    shutil.rmtree(build / "profiles", ignore_errors=True)
    tests = subprocess.run(["ctest", "--output-on-failure", "--no-tests=error"], cwd=build)
    return 0 if report_coverage(build) and tests.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
