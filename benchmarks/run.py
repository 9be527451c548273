#!/usr/bin/env python3
"""Times mincc relative to its peers, after checking that their programs print the same output.

A ratio is the peer's figure divided by mincc's, so above 1 mincc is ahead. Peers that are not
installed are left out. The JDK is the one in JAVA_HOME, or else the one on the PATH.
"""

import argparse
import re
import shlex
import sys
import tempfile
from pathlib import Path

from compilers import Benchmark
from harness import DIRECTORY, BenchmarkError, Runner, is_installed
from suite import list_benchmarks
from summary import Ratio, draw_chart, summarise_ratios

ROW = "{:26} {:9} {:>9} {:>7} {:>9} {:>8} {:>7} {:>8}"
HEADINGS = ["benchmark", "tool", "time ms", "ratio", "cpu ms", "peak MB", "ratio", "size KB"]


def run_benchmark(benchmark: Benchmark, runner: Runner, repetitions: int,
                  skip_peers: bool) -> list[Ratio]:
    for name, make_text in benchmark.make_files.items():
        (runner.work_directory / name).write_text(make_text())
    mincc_variant, *peers = benchmark.variants
    variants = [mincc_variant, *([] if skip_peers else filter(is_installed, peers))]
    samples = runner.compare(variants, benchmark.make_stdin(), repetitions * benchmark.repeat)

    ratios = []
    for variant, sample in zip(variants, samples):
        ratio = Ratio(benchmark.name, variant.name, sample.seconds / samples[0].seconds,
                      sample.peak_bytes / samples[0].peak_bytes)
        is_peer = variant is not mincc_variant
        if is_peer:
            ratios.append(ratio)
        executable = variant.executable
        size = (runner.work_directory / executable).stat().st_size if executable else None
        print(ROW.format("" if is_peer else benchmark.name,
                         variant.name,
                         f"{sample.seconds * 1000:.2f}",
                         f"{ratio.time:.2f}" if is_peer else "",
                         f"{sample.processor_seconds * 1000:.2f}",
                         f"{sample.peak_bytes / 2**20:.1f}",
                         f"{ratio.memory:.2f}" if is_peer else "",
                         f"{size / 1024:.0f}" if size else "").rstrip(), flush=True)
    return ratios


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="",
                        help="run only the benchmarks whose names contain this regular expression")
    parser.add_argument("--list", action="store_true", help="only print the names")
    parser.add_argument("--rounds", type=int, default=5, help="runs to take the median of")
    parser.add_argument("--alone", action="store_true", help="leave out the peers")
    parser.add_argument("--mincc", type=Path, default=DIRECTORY.parent / "build" / "bin" / "mincc")
    parser.add_argument("--flags", default="", help="more flags for mincc, as in --flags=-m32")
    parser.add_argument("--chart", type=Path, help="draw the ratios in this SVG file")
    options = parser.parse_args()

    mincc = [str(options.mincc.resolve()), *shlex.split(options.flags)]
    selected = [each for each in list_benchmarks(mincc) if re.search(options.pattern, each.name)]
    if not selected:
        parser.error("no benchmark matches; --list prints their names")
    if options.rounds < 1:
        parser.error("--rounds takes a positive number")
    if options.list:
        print("\n".join(benchmark.name for benchmark in selected))
        return 0

    status = 0
    ratios = []
    print(ROW.format(*HEADINGS))
    with tempfile.TemporaryDirectory() as work_directory:
        runner = Runner(Path(work_directory))
        for benchmark in selected:
            try:
                ratios += run_benchmark(benchmark, runner, options.rounds, options.alone)
            except BenchmarkError as failure:
                print(f"{benchmark.name} FAILED: {failure}", flush=True)
                status = 1
    print("", *summarise_ratios(ratios), sep="\n")
    if options.chart:
        options.chart.write_text(draw_chart(ratios), encoding="utf-8")
    return status


if __name__ == "__main__":
    sys.exit(main())
