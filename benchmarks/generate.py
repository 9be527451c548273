#!/usr/bin/env python3
"""Prints a large program, or its C baseline, to time builds.

The statements are drawn at random from a fixed seed, so no two routines are alike. A program reads
one digit, up to 8, and prints one number.
"""

import argparse
from random import Random
from typing import Callable

from dialects import DIALECTS, C_BASELINES, Dialect

LOCALS = ["x", "y", "z"]
CALLS_PER_DRIVER = 20


class Writer:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.random = Random(1)
        self.lines: list[str] = []
        self.line_count = 0  # As len(lines), but the same for a program and its C baseline.
        self.depth = 0
        self.unit = 0
        self.fields: list[str] = []
        self.helpers: list[str] = []  # The routines that a statement may call.
        self.in_loop = False
        self.write(dialect.start)

    def write(self, template: str, **parts: str) -> None:
        if template:
            self.lines.append("  " * self.depth + template.format(unit=self.unit, **parts))

    def write_statement(self, template: str, **parts: str) -> None:
        self.line_count += 1
        self.write(template, **parts)

    def choose_number(self) -> str:
        return str(self.random.randint(2, 99))

    def format_field(self, name: str) -> str:
        return self.dialect.get_field.format(unit=self.unit, name=name)

    def choose_memory_operand(self) -> str:
        if self.dialect.element and self.random.random() < (0.6 if self.in_loop else 0.1):
            index = "i" if self.in_loop else self.random.randrange(8)
            return self.dialect.element.format(index=index)
        return self.format_field(self.random.choice(self.fields))

    def choose_operand(self, variables: list[str]) -> str:
        if self.random.random() < 0.4:
            return self.choose_memory_operand()
        return self.random.choice(["a", "i" if self.in_loop else "n", *variables])

    def generate_expression(self, variables: list[str]) -> str:
        """Means the same whether or not operators have precedence."""
        text = self.choose_operand(variables)
        if self.random.random() < 0.3:
            text += f" {self.random.choice('**/')} {self.random.randint(2, 9)}"
        for _ in range(self.random.randint(0, 2)):
            term = (self.choose_number() if self.random.random() < 0.3
                    else self.choose_operand(variables))
            text += f" {self.random.choice('++-')} {term}"
        return text

    def generate_bounded_expression(self) -> str:
        return self.dialect.bound.format(value=self.generate_expression(LOCALS))

    def generate_comparison(self) -> str:
        left = self.choose_operand(LOCALS)
        right = self.choose_number() if self.random.random() < 0.5 else self.choose_memory_operand()
        relation = self.random.choice(["<", ">", "<=", ">=", self.dialect.equals])
        return f"{left} {relation} {right}"

    def write_assignment(self) -> None:
        kind = self.random.random()
        # A local depends only on the earlier ones, which keeps Triangle's numbers in range.
        rank = self.random.randrange(len(LOCALS))
        local = LOCALS[rank]
        if kind < 0.35:
            self.write_statement(self.dialect.assign, target=self.choose_memory_operand(),
                                 value=self.generate_bounded_expression())
        elif kind < 0.55 and self.helpers:
            self.write_statement(self.dialect.call, target=local,
                                 name=self.random.choice(self.helpers),
                                 value=self.generate_bounded_expression())
        else:
            value = f"{self.generate_expression(LOCALS[:rank])} + {local}"
            self.write_statement(self.dialect.assign, target=local, value=value)

    def write_branch(self) -> None:
        condition = self.generate_comparison()
        if self.random.random() < 0.2:
            condition = self.dialect.logical_and.format(left=condition,
                                                        right=self.generate_comparison())
        self.write_statement(self.dialect.begin_if, condition=condition)
        self.write_block(self.random.randint(1, 3))
        self.write_statement(self.dialect.begin_else)
        self.write_block(1)
        self.write_statement(self.dialect.end_if)

    def write_loop(self) -> None:
        self.write_statement(self.dialect.begin_loop)
        self.in_loop = True
        self.write_block(self.random.randint(1, 5))
        self.in_loop = False
        self.write_statement(self.dialect.end_loop)

    def write_switch(self) -> None:
        self.write_statement("switch ({value} & 7) {{", value=self.choose_operand(LOCALS))
        for label in sorted(self.random.sample(range(8), self.random.randint(3, 5))):
            self.write_statement(f"case {label}:")
            self.write_block(1)
            self.write_statement("  break;")
        self.write_statement("}}")

    def write_block(self, lines: int) -> None:
        self.depth += 1
        end = self.line_count + lines
        while self.line_count < end:
            kind = self.random.random() if lines > 1 and self.depth < 4 else 1
            if kind < 0.15:
                self.write_branch()
            elif kind < 0.27 and not self.in_loop:
                self.write_loop()
            elif 0.27 <= kind < 0.29 and self.dialect.has_switch:
                self.write_switch()
            else:
                self.write_assignment()
        self.depth -= 1

    def begin_unit(self, fields: int) -> None:
        self.unit += 1
        self.fields = [f"field{n}" for n in range(fields)]
        self.helpers = []
        self.write_statement(self.dialect.begin_unit)
        for name in self.fields:
            self.write_statement("  " + self.dialect.field, name=name)
        self.write_statement(self.dialect.end_fields)

    def begin_routine(self, name: str, variables: list[str]) -> None:
        self.write_statement(self.dialect.begin_routine, name=name)
        for variable in ["i", *LOCALS, *variables]:
            self.write_statement("  " + self.dialect.local, name=variable)
        self.write(self.dialect.end_locals)

    def end_routine(self) -> None:
        self.write_statement(self.dialect.end_routine,
                             value=self.dialect.bound.format(value="x + y - z"))

    def write_routine(self, name: str, lines: int) -> None:
        self.begin_routine(name, [])
        self.write_block(lines)
        self.end_routine()

    def end_unit(self, callees: list[str]) -> None:
        self.begin_routine("run", [])
        self.write_statement("  " + self.dialect.assign, target="y", value="a")
        for name in callees:
            self.write_statement("  " + self.dialect.call, target="x", name=name, value="x + a")
        self.end_routine()
        self.write(self.dialect.end_unit)

    def write_driver(self, name: str, calls: list[str]) -> str:
        self.write(self.dialect.begin_driver, name=name)
        self.lines += calls
        self.write(self.dialect.end_driver)
        return self.dialect.run_driver.format(name=name)

    def finish(self) -> str:
        """Adds a tree of routines that runs every unit."""
        self.write(self.dialect.begin_drivers)
        calls = [self.dialect.run_unit.format(unit=n + 1) for n in range(self.unit)]
        while len(calls) > CALLS_PER_DRIVER:
            calls = [self.write_driver(f"part{len(calls)}at{n}", calls[n:n + CALLS_PER_DRIVER])
                     for n in range(0, len(calls), CALLS_PER_DRIVER)]
        self.write_driver("all", calls)
        self.write(self.dialect.end, name="all")
        return "\n".join(self.lines) + "\n"


def write_program(out: Writer, lines: int) -> None:
    """Units of about 200 lines, in which some routines have a single call site."""
    while out.line_count < lines:
        out.begin_unit(out.random.randint(2, 8))
        helpers = ["get", "update", "adjust"]
        for name in helpers:
            out.write_routine(name, out.random.randint(1, 6))
        out.helpers = helpers
        steps = ["prepare", "scan", "merge", "check", "finish"]
        for name in steps:
            out.write_routine(name, out.random.randint(6, 40))
        out.end_unit(steps + out.random.sample(steps, 3))


def write_function(out: Writer, lines: int) -> None:
    """One function has all the statements."""
    out.begin_unit(8)
    out.write_routine("get", 3)
    out.helpers = ["get"]
    out.write_routine("lengthy", lines)
    out.end_unit(["lengthy"])


def write_scope(out: Writer, lines: int) -> None:
    """One scope has all the variables, and each is computed from two earlier ones."""
    out.begin_unit(8)
    variables = [f"v{n}" for n in range(lines // 2)]
    out.begin_routine("wide", variables)
    known = ["a", "n"]
    for target in [*variables, "x"]:
        value = out.dialect.bound.format(value=f"{known[-1]} * 3 + {out.random.choice(known)}")
        out.write_statement(out.dialect.assign, target=target, value=value)
        known.append(target)
    out.end_routine()
    out.end_unit(["wide"])


def write_class(out: Writer, lines: int) -> None:
    """One class or record has all the fields and routines."""
    names = [f"member{n}of" for n in range(lines // 14)]
    out.begin_unit(len(names))
    for name in names:
        out.write_routine(name, 4)
    out.end_unit(names)


SHAPES: dict[str, Callable[[Writer, int], None]] = {
    "program": write_program, "function": write_function, "scope": write_scope,
    "class": write_class}


def generate(suffix: str, lines: int, shape: str = "program", in_c: bool = False) -> str:
    out = Writer((C_BASELINES if in_c else DIALECTS)[suffix])
    SHAPES[shape](out, lines)
    return out.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suffix", choices=DIALECTS)
    parser.add_argument("lines", type=int)
    parser.add_argument("--shape", choices=SHAPES, default="program", help="what is large")
    parser.add_argument("--twin", dest="in_c", action="store_true",
                        help="print the same program in C")
    print(generate(**vars(parser.parse_args())), end="")


if __name__ == "__main__":
    main()
