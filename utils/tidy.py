#!/usr/bin/env python3
"""Runs clang-tidy on the named C++ files, each with the flags that build/ compiles it with.

Most of clang-tidy's time goes to LLVM's headers, so files with the same directory and flags are
included into one batch, which reads them once. A batch whose files conflict is split in two.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


@dataclass
class Batch:
    files: list[Path]
    flags: tuple[str, ...]


def convert_to_clang_flags(flags: list[str], precompiled: dict[str, Path]) -> tuple[str, ...]:
    """Returns `flags` with a precompiled header built by Clang, which cannot read GCC's."""
    if "-include" not in flags:
        return tuple(flags)
    at = flags.index("-include")
    header, others = flags[at + 1], flags[:at] + flags[at + 2:]
    if header not in precompiled:
        precompiled[header] = Path(header).with_suffix(".tidy-pch")
        # CMake puts an empty source file beside the header.
        subprocess.run(["clang++-22", *others, "-Xclang", "-include", "-Xclang", header,
                        "-fpch-instantiate-templates", "-x", "c++-header", f"{header}.cxx",
                        "-o", precompiled[header]], check=True)
    return (*others, "-include-pch", str(precompiled[header]))


def make_batches(files: set[Path]) -> list[Batch]:
    """A file of the runtime is in two batches, one for each target."""
    gcc = subprocess.check_output(["g++", "-print-file-name="], text=True).strip()
    precompiled: dict[str, Path] = {}
    groups: dict[tuple[Path, tuple[str, ...]], list[Path]] = defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_bytes()):
        file = Path(entry["file"]).resolve()
        if file in files:
            command = shlex.split(entry["command"])
            flags = [f"--gcc-install-dir={gcc}", *command[1:command.index("-o")]]
            groups[file.parent, convert_to_clang_flags(flags, precompiled)].append(file)
    return [Batch(members, flags) for (_, flags), members in groups.items()]


def check_batch(batch: Batch) -> str:
    """Returns the findings."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=BUILD) as source:
        source.writelines(f'#include "{file}" // NOLINT\n' for file in batch.files)
        source.flush()
        result = subprocess.run(
            ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", source.name,
             "--", "-ferror-limit=1", "-Wno-unknown-warning-option", *batch.flags],
            cwd=BUILD, capture_output=True, text=True, errors="replace")
    if result.returncode == 0:
        return ""
    if len(batch.files) > 1 and "[clang-diagnostic-" in result.stdout:
        half = len(batch.files) // 2
        return (check_batch(replace(batch, files=batch.files[:half]))
                + check_batch(replace(batch, files=batch.files[half:])))
    return result.stdout or f"clang-tidy failed in {batch.files[0].parent}:\n{result.stderr}"


def main() -> int:
    files = {Path(name).resolve() for name in sys.argv[1:]}
    batches = sorted(make_batches(files), key=lambda batch: -len(batch.files))
    unbuilt = files.difference(*(batch.files for batch in batches))
    findings = [f"{file}: error: no target compiles this file\n" for file in sorted(unbuilt)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        findings += filter(None, pool.map(check_batch, batches))
    sys.stdout.writelines(dict.fromkeys(findings))
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
