#!/usr/bin/env python3
"""Fuzzes each language's parser, the checker and lowering, in a build with the sanitizers.

The seeds are the project's own programs and some from mincc-smith. The corpus, the log and any
finding stay in fuzz/LANGUAGE under the build directory, so a later run resumes from this one.
"""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SUFFIXES = {"minim": ".minim", "triangle": ".tri", "simplejava": ".sjava", "java": ".java"}
MAX_LENGTH = 4096
GENERATED_SEEDS = 20
LIMITS = ["prlimit", f"--stack={256 << 20}", f"--fsize={256 << 20}", "--core=0"]
OPTIONS = [f"-max_len={MAX_LENGTH}", "-timeout=30", "-mutate_depth=3", "-print_final_stats=1",
           "-print_funcs=0", "-entropic_scale_per_exec_time=1"]
ENVIRONMENT = {
    **os.environ,
    "ASAN_OPTIONS": "use_sigaltstack=1",  # So that an input that overflows the stack is saved.
    "LLVM_PROFILE_FILE": os.devnull,  # What the fuzzer reaches is not covered by the tests.
}

# The line that starts a part of a test, for split-file.
PART = re.compile(rb"^(?://|#)--- (\S+)\n", re.MULTILINE)
TEST_COMMENT = re.compile(rb"(//|#|!) *(RUN|CHECK|expected-).*")


def find_programs(suffix: str) -> Iterator[bytes]:
    for directory in "test", "examples":
        for path in sorted((ROOT / directory).rglob("*")):
            if path.suffix in (suffix, ".test"):
                first, *parts = PART.split(path.read_bytes())
                for name, text in [(os.fsencode(path), first), *zip(parts[::2], parts[1::2])]:
                    if name.endswith(suffix.encode()):
                        yield TEST_COMMENT.sub(b"", text)


def generate_programs(build: Path, language: str) -> Iterator[bytes]:
    for seed in range(GENERATED_SEEDS):
        options = ["-x", language, f"--seed={seed}", f"--size={seed % 4}"]
        yield subprocess.check_output([build / "bin/mincc-smith", *options], timeout=60)


def write_seeds(build: Path, language: str, directory: Path) -> None:
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    programs = [*find_programs(SUFFIXES[language]), *generate_programs(build, language)]
    for number, text in enumerate(programs):
        (directory / str(number)).write_bytes(text)


def get_processor_seconds(process: subprocess.Popen[bytes]) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def fuzz_language(build: Path, language: str, seconds: float, options: list[str]) -> bool:
    """Returns True if the run ended with no finding."""
    directory = build / "fuzz" / language
    write_seeds(build, language, directory / "seeds")
    (directory / "corpus").mkdir(exist_ok=True)
    command = [*LIMITS, str(build / "bin/mincc-fuzz"), f"--language={language}", *OPTIONS, *options,
               f"-artifact_prefix={directory}/", "corpus", "seeds"]
    with (directory / "log").open("wb") as log, \
            subprocess.Popen(command, cwd=directory, env=ENVIRONMENT, stderr=log) as fuzzer:
        # libFuzzer's own limit is in wall-clock time, which varies with the machine's load.
        while fuzzer.poll() is None and get_processor_seconds(fuzzer) < seconds:
            time.sleep(1)
        fuzzer.send_signal(signal.SIGUSR1)

    lines = (directory / "log").read_text(errors="replace").splitlines()
    progress = [number for number, line in enumerate(lines) if re.match(r"#\d+\t", line)]
    print(f"{language}: {'FAILED' if fuzzer.returncode else 'no finding'}",
          *lines[max(progress, default=0):], sep="\n", flush=True)
    return fuzzer.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False,
                                     epilog="Other options go to libFuzzer.")
    parser.add_argument("--language", action="append", choices=SUFFIXES, help="default: all")
    parser.add_argument("--minutes", type=float, default=15,
                        help="processor time for each language (default: 15)")
    parser.add_argument("--build", type=Path, default=ROOT / "build-instrumented",
                        help="the build directory (default: build-instrumented)")
    options, others = parser.parse_known_args()
    build = options.build.resolve()
    if not (build / "bin/mincc-fuzz").exists():
        parser.error("first run 'cmake --preset instrumented && ninja -C build-instrumented'")
    clean = [fuzz_language(build, language, options.minutes * 60, others)
             for language in options.language or SUFFIXES]
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
