"""Writes the Java program that both implementations run.

The generated class, Operations, is a numbered table with one source line for each member and each
value. harness/Main.java reads calls, as indexes into that table, from its standard input.
"""

from pathlib import Path

from .model import BOX_TYPES, NULL, Call, Member, Value

HARNESS_SOURCES = sorted(Path(__file__).with_name("harness").glob("*.java"))
IMPORTS = """java.awt.Point java.awt.geom.* java.io.* java.lang.annotation.* java.math.* java.nio.*
    java.nio.charset.* java.security.* java.text.* java.time.* java.time.chrono.* java.time.format.*
    java.time.temporal.* java.util.* java.util.concurrent.* java.util.concurrent.atomic.*
    java.util.function.* java.util.random.* java.util.regex.* java.util.stream.*
    java.util.zip.* java.net.URI java.awt.Color java.awt.Dimension java.awt.Rectangle""".split()
CASES_PER_METHOD = 100  # A class file limits a method's size.


def format_statement(operation: Member | Value) -> str:
    if isinstance(operation, Value):
        return f"{{ {operation.type_name} value = {operation.expression}; return value; }}"
    member = operation
    types = (member.owner,) * (member.kind == "instance") + member.parameter_types
    operands = [f"({name})({BOX_TYPES[name]})operands[{index}]" if name in BOX_TYPES
                else f"({name})operands[{index}]" for index, name in enumerate(types)]
    qualifier = f"({operands.pop(0)})" if member.kind == "instance" else member.owner
    callee = f"new {member.owner}" if member.kind == "constructor" else f"{qualifier}.{member.name}"
    expression = callee if member.kind == "field" else f"{callee}({', '.join(operands)})"
    if member.result_type == "void":
        return f"{expression}; return null;"
    return f"return {expression};"


class Program:
    def __init__(self, members: list[Member], values: list[Value]) -> None:
        self.members = members
        self.operations: list[Member | Value] = [NULL, *values, *members]
        self.indexes = {operation: str(index) for index, operation in enumerate(self.operations)}

    def encode_call(self, call: Call) -> str:
        return " ".join([self.indexes[call.member], *map(self.indexes.__getitem__, call.operands)])

    def write_source(self, path: Path) -> dict[int, Member | Value]:
        """Writes the class Operations to path, and returns the operation at each line number."""
        starts = range(0, len(self.operations), CASES_PER_METHOD)
        parameters = "(int index, Object[] operands) throws Throwable"
        lines = [f"import {name};" for name in IMPORTS]
        lines += ["final class Operations extends Fixtures {",
                  f"static Object evaluate{parameters} {{"]
        lines += [f"if (index < {start + CASES_PER_METHOD}) "
                  f"return evaluate{start}(index, operands);" for start in starts]
        lines.append("throw new AssertionError(index); }")
        operation_at_line = {}
        for start in starts:
            lines.append(f"static Object evaluate{start}{parameters} {{ switch (index) {{")
            cases = self.operations[start:start + CASES_PER_METHOD]
            for index, operation in enumerate(cases, start):
                lines.append(f"case {index}: {format_statement(operation)}")
                operation_at_line[len(lines)] = operation
            lines.append("} throw new AssertionError(index); }")
        path.write_text("\n".join(lines) + "\n}\n")
        return operation_at_line
