"""The lit suite: which files are tests, and what their RUN lines may use."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

import lit.formats  # type: ignore

config: Any = globals()["config"]  # lit runs this file with its configuration object in scope.

source_root = Path(__file__).parent
build_dir = Path(config.build_dir)
mincc = shlex.quote(str(build_dir / "bin" / "mincc"))
runner = shlex.join([sys.executable, "-S", str(source_root / "run_configurations.py")])

config.name = "mincc"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".minim", ".tri", ".sjava", ".java", ".ll", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(source_root)
config.test_exec_root = str(build_dir / "test")
config.environment["PATH"] = os.pathsep.join([config.llvm_tools_dir, os.environ["PATH"]])
config.available_features.update(filter(shutil.which, ["fish", "zsh"]))

config.substitutions += [
    ("%lsp-session", "rm -rf %t && split-file %s %t && "
                     "%limit %python -B %S/Inputs/session.py %lsp %t"),
    ("%run-configurations", f"{runner} --mincc={mincc}"),
    ("%mincc-opt", shlex.quote(str(build_dir / "bin" / "mincc-opt"))),
    ("%mincc", mincc),
    ("%smith", shlex.quote(str(build_dir / "bin" / "mincc-smith"))),
    ("%lsp", shlex.quote(str(build_dir / "bin" / "mincc-lsp"))),
    ("%python", shlex.quote(sys.executable)),
    ("%limit", f"timeout 60 prlimit --fsize={64 << 20} --core=0"),
    # An instrumented mincc must not try to write its coverage counts under this limit.
    ("%full-disk", "env LLVM_PROFILE_FILE=/dev/null prlimit --fsize=64"),
    # Prints a command's error output and then its exit status.
    ("%status", """sh -c '"$@" 2>&1; echo "status $?"' sh"""),
    ("%examples", shlex.quote(str(source_root.parent / "examples"))),
    ("%root", shlex.quote(str(source_root.parent))),
    ("%build", shlex.quote(str(build_dir))),
    ("%cmake", shlex.quote(config.cmake)),
    ("%cxx", shlex.quote(config.cxx)),
]
