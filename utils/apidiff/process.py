"""Runs the program on a list of calls, and restarts it after a call that ends it or hangs."""

import os
import resource
import select
import subprocess
import time
from pathlib import Path

RESULT_PREFIX = "\n=> "
RESULT_TERMINATOR = "\n--\n"
TIMEOUT = "timeout"
CALL_CPU_SECONDS = 1.0
CALL_WALL_SECONDS = 60.0
MAX_OUTPUT_BYTES = 1 << 29
ENVIRONMENT = {"TZ": "UTC", "LANG": "C.UTF-8"}


def get_cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait_for_exit(process: subprocess.Popen[bytes], output_path: Path) -> bool:
    """Returns false, after killing the process, if output_path stops growing for too long."""
    with open(os.pidfd_open(process.pid)) as exit_event:
        size, cpu_deadline, wall_deadline = -1, 0.0, 0.0
        while not select.select([exit_event], [], [], 0.2)[0]:
            cpu_seconds = get_cpu_seconds(process.pid)
            if size != (size := output_path.stat().st_size):
                cpu_deadline = cpu_seconds + CALL_CPU_SECONDS
                wall_deadline = time.monotonic() + CALL_WALL_SECONDS
            elif cpu_seconds > cpu_deadline or time.monotonic() > wall_deadline:
                process.kill()
                return False
    return True


def parse_record(record: str) -> str:
    printed, _, result = record.rpartition(RESULT_PREFIX)
    return f"{result} | printed {printed!a}" if printed else result


def run_once(command: list[str], directory: Path, lines: list[str],
             address_space_limit: int) -> list[str]:
    """Returns the results of a non-empty prefix of lines."""
    input_path, output_path, error_path = (directory / name for name in ("in", "out", "err"))
    input_path.write_text("\n".join(lines) + "\n")
    with (input_path.open() as stdin, output_path.open("w") as stdout,
          error_path.open("w") as stderr,
          subprocess.Popen(["prlimit", f"--fsize={MAX_OUTPUT_BYTES}", "--core=0",
                            f"--as={address_space_limit}", *command], cwd=directory,
                           env=ENVIRONMENT, stdin=stdin, stdout=stdout, stderr=stderr) as process):
        has_exited = wait_for_exit(process, output_path)
    records = output_path.read_text(errors="replace").split(RESULT_TERMINATOR)[:-1]
    results = list(map(parse_record, records))
    if len(results) < len(lines):
        last_error = error_path.read_text(errors="replace").strip().rpartition("\n")[2]
        results.append(f"exit status {process.returncode} {last_error}" if has_exited else TIMEOUT)
    return results


def run_program(command: list[str], directory: Path, lines: list[str],
                address_space_limit: int = resource.RLIM_INFINITY) -> list[str]:
    """Returns one result for each of lines, which are encoded calls."""
    results: list[str] = []
    while len(results) < len(lines):
        results += run_once(command, directory, lines[len(results):], address_space_limit)
    return results
