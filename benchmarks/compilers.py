"""The definition of a benchmark, and the command with which each compiler builds a program."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable

from harness import DIRECTORY, Command, Variant, find_java_tool

PROGRAMS = DIRECTORY / "programs"
CLANG = "clang-22"


@dataclass
class Benchmark:
    name: str
    variants: list[Variant]  # mincc comes first.
    make_stdin: Callable[[], str] = str
    make_files: dict[str, Callable[[], str]] = field(default_factory=dict)
    repeat: int = 1  # Multiplies the number of repetitions. With 0, there is a single run.


def build_native(compiler: Command, source: Path, flags: Command) -> Variant:
    name = Path(compiler[0]).name
    executable = f"{name}.out"
    # Fused multiply-add would round differently from Java, and the outputs must agree.
    for_c = ["-ffp-contract=off"] if source.suffix == ".c" else []
    libraries = ["-lm"] if for_c and source.exists() and "<math.h>" in source.read_text() else []
    command = [*compiler, "-w", *flags, *for_c, str(source), "-o", executable, *libraries]
    return Variant(name, command, run_command=[f"./{executable}"], executable=executable)


def build_with_javac(source: Path) -> Variant:
    return Variant("javac", [find_java_tool("javac"), "-d", "classes", str(source)],
                   run_command=[find_java_tool("java"), "-cp", "classes", source.stem])
