#!/usr/bin/env python3
"""Tests mincc on programs from mincc-smith, in each language and each configuration.

Valid programs must print what the generator's evaluator computes, and each injected error must be
reported once. With a JDK, javac and java are checked against the same expectations, which tests the
generator. A program on which mincc fails is reduced and saved.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

UTILS = Path(__file__).resolve().parent
TOOLS = UTILS.parent / "build" / "bin"
LANGUAGES = ["minim", "triangle", "simplejava", "java"]
GARBAGE_COLLECTED = ["simplejava", "java"]
INJECT_ERRORS = "--errors=5"

# Each configuration's environment and options.
STRESS = "MINCC_GC_STRESS=3 "
CONFIGURATIONS = {
    "O0-64": ("", "-O0 -m64"),
    "O2-64": ("", "-O2 -m64"),
    "O0-32": ("", "-O0 -m32"),
    "O2-32": ("", "-O2 -m32"),
    "stress-64": (STRESS, "-O2 -m64"),
    "stress-32": (STRESS, "-O2 -m32"),
}


def run_smith(options: argparse.Namespace, language: str, *arguments: str) -> bool:
    common_flags = [f"-x={language}", f"--seed={options.seed}", f"--count={options.count}",
                    f"--size={options.size}", *(["--course"] if options.course else [])]
    return subprocess.run([options.smith, *common_flags, *arguments]).returncode == 0


def test_mincc(options: argparse.Namespace, language: str, commands: list[str],
               *flags: str) -> bool:
    return run_smith(options, language, f"-o={options.output}", "--time-limit=60", *flags,
                     f"--reduce-time={options.reduce_time}",
                     *(f"--test={command}" for command in commands))


def read_result(source: Path, suffix: str) -> bytes | None:
    path = source.with_suffix(suffix)
    return path.read_bytes() if path.exists() else None


def test_jdk(options: argparse.Namespace, *flags: str) -> bool:
    """All the programs share one JVM, since starting one takes longer than any of them."""
    with tempfile.TemporaryDirectory() as directory:
        if not run_smith(options, "java", f"-o={directory}", *flags):
            return False
        sources = sorted(Path(directory).glob("*.java"))
        batch = [options.jdk / "bin" / "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                 "-Xmx512m", UTILS / "RunBatch.java", directory]
        subprocess.run(batch, check=True, timeout=60 + 10 * options.count)
        mismatches = [source for source in sources
                      if any(read_result(source, f".{kind}") != read_result(source, f".jdk-{kind}")
                             for kind in ("stdout", "fails", "errors"))]
        for source in mismatches:
            output_directory = options.output / "jdk"
            output_directory.mkdir(parents=True, exist_ok=True)
            for path in source.parent.glob(f"{source.stem}.*"):
                shutil.copy(path, output_directory)
            print(f"The JDK disagrees on {output_directory / source.name}")
    print(f"{len(sources) - len(mismatches)} of {len(sources)} programs passed.")
    return not mismatches


def test_language(options: argparse.Namespace, language: str) -> bool:
    mincc = f"{shlex.quote(str(options.mincc))} -w"
    if options.course and language == "triangle":
        mincc += " --triangle-maxint=32767"
    builds = {name: f"{environment}{mincc} {flags} --run {{}}"
              for name, (environment, flags) in CONFIGURATIONS.items()
              if name in options.configurations
              and (language in GARBAGE_COLLECTED or not environment)}

    def run_step(title: str, test: Callable[[], bool]) -> bool:
        print(f"{language}, {title}: ", end="", flush=True)
        return test()

    passed = not builds or run_step(" ".join(builds),
                                    lambda: test_mincc(options, language, list(builds.values())))
    passed &= run_step("injected errors",
                       lambda: test_mincc(options, language, [f"{mincc} -fsyntax-only {{}}"],
                                          INJECT_ERRORS))
    if language == "java" and options.jdk:
        passed &= run_step("javac and java", lambda: test_jdk(options))
        passed &= run_step("injected errors, javac", lambda: test_jdk(options, INJECT_ERRORS))
    return passed


def create_list_parser(known: list[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        names = text.split(",")
        if not set(names) <= set(known):
            raise argparse.ArgumentTypeError(f"choose from {','.join(known)}")
        return names
    return parse


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100,
                        help="programs per language (default: 100)")
    parser.add_argument("--seed", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--size", type=int, default=20, help="as in mincc-smith (default: 20)")
    parser.add_argument("--course", action="store_true", help="as in mincc-smith")
    parser.add_argument("--languages", type=create_list_parser(LANGUAGES), default=LANGUAGES,
                        help=f"some of {','.join(LANGUAGES)}")
    parser.add_argument("--configurations", type=create_list_parser(list(CONFIGURATIONS)),
                        default=list(CONFIGURATIONS), help=f"some of {','.join(CONFIGURATIONS)}")
    parser.add_argument("--jdk", type=Path, help="also test the JDK in this directory")
    parser.add_argument("--reduce-time", type=float, default=300, help="seconds (default: 300)")
    parser.add_argument("--mincc", type=Path, default=TOOLS / "mincc")
    parser.add_argument("--smith", type=Path, default=TOOLS / "mincc-smith")
    parser.add_argument("-o", "--output", type=Path, default=Path("smith-failures"),
                        help="where failing programs are saved")
    options = parser.parse_args()
    for tool in [options.mincc, options.smith, options.jdk and options.jdk / "bin" / "java"]:
        if tool and not shutil.which(tool):
            parser.error(f"cannot run {tool}")
    results = [test_language(options, language) for language in options.languages]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
