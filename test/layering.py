"""Lists the violations of docs/architecture.md's rules for libraries and their includes."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# In dependency order: a library may include only those before it.
LIBRARY_ORDER = ["JavaLibrary", "Runtime", "Basic", "Syntax", "AST", "Layout", "Desugar",
                 "Analysis", "Sema", "Frontend", "LSP", "CImport", "IRSupport", "CodeGen",
                 "Optimizer", "Backend", "Inspect", "Driver", "Smith"]
WITHOUT_IR = LIBRARY_ORDER[:LIBRARY_ORDER.index("CImport")]
LANGUAGE_INDEPENDENT = ["AST", "Layout", "Desugar", "Analysis", "Sema", "CodeGen", "Optimizer"]

# Prefixes of headers that a library must not include, although the order would allow them.
FORBIDDEN_HEADERS = {
    "Desugar": ("mincc/Syntax/",),
    "Analysis": ("mincc/Syntax/",),
    "IRSupport": ("mincc/AST/", "mincc/Sema/", "mincc/Frontend/"),
    "CodeGen": ("mincc/Syntax/", "mincc/Sema/", "mincc/Frontend/", "llvm/IR/PassManager.h"),
    "Optimizer": ("mincc/AST/", "mincc/Sema/", "mincc/Frontend/", "mincc/CodeGen/"),
}

SEMA_JAVA = ROOT / "lib/Sema/Java"
SEMA_JAVA_ENTRY = SEMA_JAVA / "Java.h"

INCLUDE = re.compile(r'\s*#\s*include\s*["<](.*?)[">]')
LANGUAGE = re.compile(r"(?i:java|triangle|minim(?!um|al|i[sz]))")
# How the rest of Sema refers to what the entry header declares.
SEMA_JAVA_REFERENCE = re.compile(r"\bjava::\w+|\bnamespace java\b|\bJavaState\b")


def check_include(library: str, file: Path, header: str) -> Iterator[str]:
    path = (file.parent / header).resolve()
    if header.startswith(FORBIDDEN_HEADERS.get(library, ())):
        yield f"{library} must not depend on {header}"
    elif header.startswith("mincc/"):
        if header.split("/")[1] not in LIBRARY_ORDER[:LIBRARY_ORDER.index(library) + 1]:
            yield f"{library} includes {header}, which is not below it"
    elif header.startswith("llvm/IR/") and library in WITHOUT_IR:
        yield f"{library} includes LLVM's IR"
    elif ".." in header and ROOT / "lib" / library not in path.parents:
        yield f"{header} is private to another library"
    elif SEMA_JAVA in path.parents and SEMA_JAVA not in file.parents and path != SEMA_JAVA_ENTRY:
        yield f"{header} is private to Sema/Java; use {SEMA_JAVA_ENTRY.name}"


def check_line(library: str, file: Path, line: str) -> Iterator[str]:
    if include := INCLUDE.match(line):
        yield from check_include(library, file, include[1])
    elif library in LANGUAGE_INDEPENDENT and SEMA_JAVA not in file.parents:
        code = line.partition("//")[0]  # A comment may give an example from a language.
        if library == "Sema":
            code = SEMA_JAVA_REFERENCE.sub("", code)
        if name := LANGUAGE.search(code):
            yield f"{library} names a language: '{name[0]}'"


def check_library(directory: Path) -> Iterator[str]:
    for file in sorted(directory.rglob("*")):
        if file.suffix in (".cpp", ".h", ".def"):
            for number, line in enumerate(file.read_text().splitlines(), 1):
                for violation in check_line(directory.name, file, line):
                    yield f"{file.relative_to(ROOT)}:{number}: {violation}"


def find_violations() -> Iterator[str]:
    for directory in sorted([*ROOT.glob("lib/*/"), *ROOT.glob("include/mincc/*/")]):
        if directory.name in LIBRARY_ORDER:
            yield from check_library(directory)
        else:
            yield f"{directory.relative_to(ROOT)}: not in LIBRARY_ORDER"
    for library in LIBRARY_ORDER:
        if not (ROOT / "lib" / library).is_dir():
            yield f"lib/{library}: missing"


if __name__ == "__main__":
    sys.exit("\n".join(find_violations()) or None)
