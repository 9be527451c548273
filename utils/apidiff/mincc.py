"""Builds the program with mincc, and runs it."""

import re
import subprocess
from pathlib import Path

from .model import Call, Member
from .process import run_program
from .program import HARNESS_SOURCES, Program
from .values import Values

ERROR = re.compile(r"Operations\.java:(\d+):\d+: error: (.*)")
BUILD_TIMEOUT_SECONDS = 1800
ADDRESS_SPACE_LIMIT = 1 << 30  # As on the JDK, an array of Integer.MAX_VALUE bytes must not fit.


class Mincc:
    def __init__(self, compiler: Path, flags: list[str], work_directory: Path) -> None:
        self.command = [str(compiler), *flags, "-w", "-ferror-limit=0", "--main-class=Main"]
        self.work_directory = work_directory
        self.executable = work_directory / "program"
        self.rejected_members: dict[Member, str] = {}  # With the error message.
        work_directory.mkdir()

    def build_program(self, members: list[Member], values: Values) -> Program:
        """Builds a program without the members whose calls mincc rejects."""
        source = self.work_directory / "Operations.java"
        while True:
            program = Program(members, values.list_all())
            operation_at_line = program.write_source(source)
            build = subprocess.run([*self.command, source, *HARNESS_SOURCES, "-o", self.executable],
                                   capture_output=True, text=True, timeout=BUILD_TIMEOUT_SECONDS)
            if build.returncode == 0:
                return program
            errors = {member: message for line, message in ERROR.findall(build.stderr)
                      if isinstance(member := operation_at_line.get(int(line)), Member)}
            if not errors:
                raise SystemExit(f"mincc rejected the program:\n{build.stderr}")
            self.rejected_members |= errors
            members = [member for member in members if member not in errors]

    def run_calls(self, program: Program, calls: list[Call]) -> list[str]:
        return run_program([str(self.executable)], self.work_directory,
                           list(map(program.encode_call, calls)), ADDRESS_SPACE_LIMIT)
