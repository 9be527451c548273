"""Asks the JDK for its members and for the results of calls, and caches the answers."""

import hashlib
import json
import subprocess
from pathlib import Path

from .model import Call, Member
from .process import run_program
from .program import HARNESS_SOURCES, Program

JVM_OPTIONS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
RUN_OPTIONS = ["-Xmx200m", "-XX:-OmitStackTraceInFastThrow", "-Duser.language=en",
               "-Duser.country=US"]
TOOL_TIMEOUT_SECONDS = 900


class Jdk:
    def __init__(self, home: Path, cache_directory: Path, work_directory: Path) -> None:
        self.java = [str(home / "bin/java"), *JVM_OPTIONS]
        self.javac = [str(home / "bin/javac"), *(f"-J{option}" for option in JVM_OPTIONS)]
        self.release = (home / "release").read_text()
        self.cache_directory = cache_directory
        self.work_directory = work_directory
        cache_directory.mkdir(parents=True, exist_ok=True)
        work_directory.mkdir()

    def get_cache_path(self, *inputs: str) -> Path:
        key = "\n".join([self.release, *inputs])
        return self.cache_directory / hashlib.sha256(key.encode()).hexdigest()

    def list_members(self, library: Path) -> str:
        missing_list = self.work_directory / "missing.txt"
        missing_list.write_bytes(subprocess.check_output(
            [*self.java, Path(__file__).parents[1] / "MissingJava.java", library, "--list"],
            timeout=TOOL_TIMEOUT_SECONDS))
        source = Path(__file__).with_name("ListMembers.java")
        path = self.get_cache_path(source.read_text(), missing_list.read_text())
        if not path.exists():
            path.write_bytes(subprocess.check_output([*self.java, source, missing_list],
                                                     timeout=TOOL_TIMEOUT_SECONDS))
        return path.read_text()

    def run_calls(self, program: Program,
                  calls: dict[Member, list[Call]]) -> dict[Member, list[str]]:
        harness = "".join(path.read_text() for path in HARNESS_SOURCES)
        paths = {member: self.get_cache_path(harness, *map(str, calls[member])) for member in calls}
        uncached = [member for member in calls if not paths[member].exists()]
        if uncached:
            self.compile_program(program)
            results = iter(run_program(
                [*self.java, *RUN_OPTIONS, "Main"], self.work_directory,
                [program.encode_call(call) for member in uncached for call in calls[member]]))
            for member in uncached:
                paths[member].write_text(json.dumps([next(results) for _ in calls[member]]))
        return {member: json.loads(path.read_text()) for member, path in paths.items()}

    def compile_program(self, program: Program) -> None:
        source = self.work_directory / "Operations.java"
        program.write_source(source)
        javac = subprocess.run(
            [*self.javac, "-nowarn", "-d", self.work_directory, source, *HARNESS_SOURCES],
            capture_output=True, text=True, timeout=TOOL_TIMEOUT_SECONDS)
        if javac.returncode:
            raise SystemExit(f"javac rejected the program:\n{javac.stderr}")
