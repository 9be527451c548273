"""The benchmarks that time mincc itself."""

from functools import partial
from itertools import product
from pathlib import Path
from typing import Callable, Iterator

from compilers import CLANG, PROGRAMS, Benchmark, build_native, build_with_javac
from dialects import DIALECTS
from generate import SHAPES, generate
from harness import Command, Variant


def list_small_builds(mincc: Command) -> Iterator[Benchmark]:
    imports = {"dice.minim": ["--import-c=stdlib.h"]}
    for file in ["primes.minim", "queens.tri", "paths.sjava", *imports]:
        source = PROGRAMS / file
        peers = [build_native([compiler], source.with_suffix(".c"), ["-O2"])
                 for compiler in ("gcc", CLANG, "tcc")]
        mincc_variant = build_native(mincc, source, ["-O2", *imports.get(file, [])])
        group = "import" if file in imports else "build"
        yield Benchmark(f"{group}/{file}", [mincc_variant, *peers], lambda: "8\n", repeat=5)
    for file in ["Hello.java", "Inventory.java", "Words.java", "Routes.java", "Sorting.java"]:
        source = PROGRAMS / file
        group = "hello" if file == "Hello.java" else "build"
        yield Benchmark(f"{group}/{file}",
                        [build_native(mincc, source, ["-O2"]), build_with_javac(source)],
                        lambda: "1\n")


def list_large_builds(mincc: Command) -> Iterator[Benchmark]:
    def list_files(suffix: str, lines: int) -> dict[str, Callable[[], str]]:
        return {f"Large{suffix}": partial(generate, suffix, lines),
                "Large.c": partial(generate, suffix, lines, in_c=True)}

    for suffix in DIALECTS:
        variants = [Variant("mincc", [*mincc, "-w", "-fsyntax-only", f"Large{suffix}"]),
                      Variant("gcc", ["gcc", "-fsyntax-only", "Large.c"]),
                      Variant("tcc", ["tcc", "-c", "Large.c"])]
        yield Benchmark(f"check/100000{suffix}", variants, make_files=list_files(suffix, 100_000))
    for level, lines, peers in ("-O0", 100_000, [CLANG]), ("-O2", 10_000, ["gcc", CLANG]):
        for suffix in DIALECTS:
            variants = [build_native(mincc, Path(f"Large{suffix}"), [level])]
            variants += [build_native([peer], Path("Large.c"), [level, "-fwrapv"])
                           for peer in peers]
            yield Benchmark(f"build{level}/{lines}{suffix}", variants, lambda: "7\n",
                            list_files(suffix, lines))


def list_growth_benchmarks(mincc: Command) -> Iterator[Benchmark]:
    """Compares two programs, one with ten times as many lines. A ratio of 10 is linear growth."""
    for shape, level, suffix in product(SHAPES, ["-O0", "-O2"], DIALECTS):
        smaller = 100_000 if shape == "program" else 10_000
        sizes = {f"{lines}{suffix}": lines for lines in (smaller, 10 * smaller)}
        variants = [Variant(str(lines), [*mincc, "-w", level, file])
                      for file, lines in sizes.items()]
        files: dict[str, Callable[[], str]] = {
            file: partial(generate, suffix, lines, shape) for file, lines in sizes.items()}
        is_slow = level == "-O2" and shape in ("program", "class")
        yield Benchmark(f"growth{level}/{shape}{suffix}", variants, make_files=files,
                        repeat=0 if is_slow else 1)


def list_builds(mincc: Command) -> Iterator[Benchmark]:
    yield from list_small_builds(mincc)
    yield from list_large_builds(mincc)
    yield from list_growth_benchmarks(mincc)
