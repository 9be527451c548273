"""The benchmarks: what each one runs, and which peers it compares mincc with."""

from dataclasses import replace
from functools import partial
from typing import Callable, Iterator

from builds import list_builds
from compilers import CLANG, PROGRAMS, Benchmark, build_native, build_with_javac
from harness import Command, Variant

# The standard input of each program. The sizes keep the slowest peer's run near a second.
INPUTS = {
    "primes.minim": 5_000_000,
    "recursion.minim": 39,
    "mandelbrot.minim": 1200,
    "queens.tri": 13,
    "sieve.tri": 250,
    "quicksort.tri": 4_000_000,
    "matrices.tri": 120,
    "particles.tri": 300_000,
    "paths.sjava": 900,
    "knapsack.sjava": 6000,
    "BinaryTrees.java": 18,
    "Orbits.java": 10_000_000,
    "Expressions.java": 500_000,
    "lists.sjava": 500,
    "Splay.java": 150_000,
    "Machine.java": 300_000,
    "Grids.java": 250,
    "Rays.java": 2800,
    "Subsequences.java": 150,
    "Words.java": 300_000,
    "Routes.java": 10,
    "Sorting.java": 20,
    "Exceptions.java": 2_000_000,
    "Exchange.java": 10_000_000,
    "Events.java": 2_000_000,
    "Search.java": 8000,
    "Compress.java": 30_000_000,
    "digits.tri": 5000,
    "percolation.sjava": 800,
    "Grades.java": 100,
    "Huffman.java": 20_000_000,
    "change.minim": 550,
    "knights.tri": 6,
    "polynomials.sjava": 1500,
}

# These were written after the tuning, to test whether it generalises. Do not tune on them.
HELD_OUT_INPUTS = {
    "Dilemma.java": 1_200_000,
    "Clusters.java": 400_000,
    "Poker.java": 130_000,
    "cache.tri": 13_000_000,
    "marriages.sjava": 4000,
}

THREADED_INPUTS = {
    "Bank.java": 2_000_000,
    "Bigrams.java": 1_000_000,
    "Buffer.java": 1_000_000,
    "Catalogue.java": 1_000_000,
    "Heat.java": 15_000,
    "MergeSort.java": 12,
    "Metrics.java": 10_000_000,
    "Pipeline.java": 500_000,
    "Quotes.java": 500,
    "Sales.java": 30,
    "Spelling.java": 300,
}

# These take the number of threads as their argument.
SCALING_INPUTS = {
    "Divisions.java": 7000,
    "Versions.java": 600,
}


def create_run_variant(build: Variant) -> Variant:
    assert build.run_command
    name = "java" if build.name == "javac" else build.name
    return Variant(name, build.run_command, prepare=[build.timed])


def create_run_benchmark(mincc: Command, group: str, file: str, stdin: Callable[[], str] = str,
                         repeat: int = 1) -> Benchmark:
    source = PROGRAMS / file
    tuning = [] if group in ("threads", "scaling") else ["-O2", "-march=native"]
    flags = [*tuning, *(["-m32"] if "-m32" in mincc else [])]
    builds = [build_native(mincc, source, flags)]
    if source.with_suffix(".c").exists():
        builds.append(build_native([CLANG], source.with_suffix(".c"), flags))
    if source.suffix == ".java":
        builds.append(build_with_javac(source))
    variants = list(map(create_run_variant, builds))
    if source.with_suffix(".s").exists():
        simulate = ["spim", "-file", str(source.with_suffix(".s"))]
        variants.append(Variant("spim", simulate, banner_lines=5))
    return Benchmark(f"{group}/{file}", variants, stdin, repeat=repeat)


def create_scaling_benchmark(mincc: Command, file: str, stdin: Callable[[], str]) -> Benchmark:
    """Runs two threads. One peer is mincc with one thread, so its time ratio is the speed-up."""
    benchmark = create_run_benchmark(mincc, "scaling", file, stdin)
    native = benchmark.variants[0]
    two_threads = [replace(variant, timed=[*variant.timed, "2"]) for variant in benchmark.variants]
    one_thread = replace(native, name="1 thread", timed=[*native.timed, "1"])
    return replace(benchmark, variants=[*two_threads, one_thread])


def generate_million_integers() -> str:
    return "".join(f"{n * 7919 % 2_000_003 - 1_000_000}\n" for n in range(1_000_000))


def generate_log() -> str:
    """Returns about 100 MB of text."""
    return "".join(f"request {n} for /catalogue/items/{n % 9973} status {200 if n % 50 else 500}\n"
                   for n in range(2_000_000))


def list_benchmarks(mincc: Command) -> Iterator[Benchmark]:
    yield from list_builds(mincc)
    for group, inputs in ("run", INPUTS), ("fresh", HELD_OUT_INPUTS), ("threads", THREADED_INPUTS):
        for file, size in inputs.items():
            yield create_run_benchmark(mincc, group, file, partial("{}\n".format, size))
    for file, size in SCALING_INPUTS.items():
        yield create_scaling_benchmark(mincc, file, partial("{}\n".format, size))
    yield create_run_benchmark(mincc, "run", "Garbage.java")
    yield create_run_benchmark(mincc, "io", "totals.minim",
                               lambda: "5000000\n" + 5 * generate_million_integers())
    yield create_run_benchmark(mincc, "io", "ReadIntegers.java", generate_million_integers)
    yield create_run_benchmark(mincc, "io", "PrintLines.java")
    yield create_run_benchmark(mincc, "io", "PrintFormatted.java")
    yield replace(create_run_benchmark(mincc, "io", "ReadFile.java"),
                  make_files={"log.txt": generate_log})
    yield create_run_benchmark(mincc, "io", "WriteFile.java")
    yield create_run_benchmark(mincc, "start", "Hello.java", repeat=10)
    yield create_run_benchmark(mincc, "simulator", "collatz.minim", lambda: "10000\n")
