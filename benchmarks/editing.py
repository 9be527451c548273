#!/usr/bin/env python3
"""Measures mincc-lsp's diagnostic latency after an edit to a large file, and its memory growth.

The edits come in pairs, at offsets drawn from a fixed seed. The first inserts a letter or an
unmatched bracket after a name and must cause an error. The second deletes it and must clear that.
"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from dialects import DIALECTS
from generate import generate

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "test/LSP/Inputs"))
from client import Client  # noqa: E402


def get_resident_megabytes(client: Client) -> float:
    status = Path(f"/proc/{client.process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def get_processor_milliseconds(client: Client) -> float:
    threads = Path(f"/proc/{client.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def time_edit(client: Client, path: Path, start: int, end: int, new: str) -> tuple[float, float]:
    """Returns the wall-clock time and the server's processor time, in milliseconds."""
    change = client.make_change(path, start, end, new)
    processor_start = get_processor_milliseconds(client)
    start_time = time.perf_counter()
    client.notify("textDocument/didChange", change)
    diagnostics = client.wait_for_diagnostics(path)
    milliseconds = 1000 * (time.perf_counter() - start_time)
    if any(entry["severity"] == 1 for entry in diagnostics) != bool(new):
        sys.exit(f"{path.name}: unexpected diagnostics after editing byte {start}: {diagnostics}")
    return milliseconds, get_processor_milliseconds(client) - processor_start


def measure_edits(server: str, path: Path, lines: int, edits: int) -> str:
    text = generate(path.suffix, lines)
    offsets = [use.end() for use in re.finditer(r"= [xyz]\b", text)]
    random = Random(1)
    client = Client(server)
    client.start()
    client.open(path, text)
    client.wait_for_diagnostics(path)
    times, memory = [], []
    for _ in range(edits // 2):
        offset = random.choice(offsets)
        times.append(time_edit(client, path, offset, offset, random.choice("q]")))
        times.append(time_edit(client, path, offset, offset + 1, ""))
        memory.append(get_resident_megabytes(client))
    client.stop()
    clock, processor = zip(*times)
    cells = [statistics.median(processor), max(processor), statistics.median(clock), max(clock),
             memory[len(memory) // 10], memory[-1]]
    figures = " | ".join(f"{cell:.1f}" for cell in cells)
    return f"| `{path.suffix}` | {len(text.splitlines()):,} | {figures} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default=str(ROOT / "build/bin/mincc-lsp"))
    parser.add_argument("--lines", type=int, default=5000)
    parser.add_argument("--edits", type=int, default=1000)
    options = parser.parse_args()
    print("| File | Lines | Processor ms, median | Slowest | Clock ms, median | Slowest "
          "| MB after a tenth of the edits | MB after all |\n" + "|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as directory:
        for suffix in DIALECTS:
            path = Path(directory, f"Large{suffix}")
            print(measure_edits(options.server, path, options.lines, options.edits), flush=True)


if __name__ == "__main__":
    main()
