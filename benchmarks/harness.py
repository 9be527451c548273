"""Finds the tools, and runs and measures commands in a temporary directory."""

import os
import shlex
import shutil
import statistics
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

DIRECTORY = Path(__file__).resolve().parent

Command = list[str]


class BenchmarkError(Exception):
    """A command failed, or the outputs of two programs differ."""


@dataclass
class Variant:
    """One tool's commands for a benchmark. Only `timed` is measured."""

    name: str
    timed: Command
    prepare: list[Command] = field(default_factory=list)
    run_command: Command | None = None  # If `timed` is a build, this prints the output to compare.
    executable: str | None = None  # The file whose size is reported.
    banner_lines: int = 0  # The number of lines that the tool prints before the program's output.


class Sample(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_bytes: float


def find_java_tool(name: str) -> str:
    home = os.environ.get("JAVA_HOME")
    return str(Path(home, "bin", name)) if home else name


def is_installed(variant: Variant) -> bool:
    first = [*variant.prepare, variant.timed][0]
    return shutil.which(first[0]) is not None


class Runner:
    def __init__(self, work_directory: Path) -> None:
        self.work_directory = work_directory
        subprocess.run(["cc", "-O2", DIRECTORY / "measure.c", "-o", work_directory / "measure"],
                       check=True)

    def run(self, command: Command) -> Sample:
        """The command reads the file `stdin` and writes the file `stdout`."""
        with (self.work_directory / "stdin").open("rb") as stdin:
            with (self.work_directory / "stdout").open("wb") as stdout:
                result = subprocess.run(["./measure", "report", *command], cwd=self.work_directory,
                                        stdin=stdin, stdout=stdout, stderr=subprocess.PIPE)
        if result.returncode:
            message = result.stderr.decode(errors="replace")[:1000]
            raise BenchmarkError(
                f"{shlex.join(command)} exited with status {result.returncode}\n{message}")
        return Sample(*map(float, (self.work_directory / "report").read_text().split()))

    def check_outputs_match(self, variants: list[Variant]) -> None:
        """Also warms the caches."""
        outputs = []
        for variant in variants:
            commands = [*variant.prepare, variant.timed, variant.run_command]
            for command in filter(None, commands):
                self.run(command)
            printed = (self.work_directory / "stdout").read_bytes()
            outputs.append(printed.split(b"\n", variant.banner_lines)[-1].strip())
            if outputs[-1] != outputs[0]:
                raise BenchmarkError(f"{variants[0].name} printed {outputs[0][:200]!r}, "
                                     f"but {variant.name} printed {outputs[-1][:200]!r}")

    def compare(self, variants: list[Variant], stdin: str, repetitions: int) -> list[Sample]:
        """Returns each variant's medians. Runs are interleaved, so load affects all equally.

        If `repetitions` is 0, each runs once, with no warm-up and no comparison of outputs.
        """
        (self.work_directory / "stdin").write_text(stdin)
        if repetitions == 0:
            return [self.run(variant.timed) for variant in variants]
        self.check_outputs_match(variants)
        table = [[self.run(variant.timed) for variant in variants] for _ in range(repetitions)]
        return [Sample._make(statistics.median(figures) for figures in zip(*samples))
                for samples in zip(*table)]
