"""Reads the receivers and arguments from values/*.txt.

A section is a header line and then indented, comma-separated Java expressions:

    TYPE:                   values for each parameter and receiver of TYPE or of a supertype
    TYPE in REGEX:          values only for the operands whose name has a match of REGEX
    TYPE only in REGEX:     likewise, and those operands take no other section's values

An operand's name is its member's signature, and then "#this" or "#" and the parameter's index.
In an expression, {TYPE} expands to each earlier unscoped value of TYPE or of a subtype, and
{random} to several seeded long literals. A line that starts with "#" is a comment.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .api import Api
from .model import OBJECT, Value

HEADER = re.compile(r"(\S+)(?: (only )?in (.+))?:")
TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|.""")
PLACEHOLDER = re.compile(r"(?<!\w)(?<!\] ){([A-Za-z][\w.]*(?:\[\])*)}")  # Not \p{L} or T[] {x}.
RANDOM_VALUE_COUNT = 12


@dataclass
class Section:
    type_name: str
    scope: re.Pattern[str] | None
    is_exclusive: bool
    values: list[Value]


@dataclass
class Values:
    api: Api
    sections: list[Section] = field(default_factory=list)

    def select_values(self, type_name: str, operand_name: str) -> list[Value]:
        """Returns an operand's values. An Object parameter takes only sections of that type."""
        is_exact = type_name == OBJECT and not operand_name.endswith("#this")
        sections = [section for section in self.sections
                    if (section.type_name == type_name if is_exact
                        else self.api.is_subtype(section.type_name, type_name))
                    and (not section.scope or section.scope.search(operand_name))]
        exclusive = [section for section in sections if section.is_exclusive]
        return [value for section in exclusive or sections for value in section.values]

    def list_all(self) -> list[Value]:
        return list(dict.fromkeys(value for section in self.sections for value in section.values))

    def expand_placeholders(self, expression: str, seed: int) -> Iterator[str]:
        match = PLACEHOLDER.search(expression)
        if not match:
            yield expression
        elif match[1] == "random":
            generator = random.Random(f"{seed} {expression}")
            for _ in range(RANDOM_VALUE_COUNT):
                yield re.sub("{random}", lambda _: f"({generator.getrandbits(64) - 2**63}L)",
                             expression)
        else:
            for value in self.select_values(self.api.resolve_type(match[1]), ""):
                is_primary = re.fullmatch(r'(new )?[A-Za-z"].*[)"]', value.expression)
                operand = value.expression if is_primary else f"({value.expression})"
                yield from self.expand_placeholders(expression.replace(match[0], operand, 1), seed)


def split_expressions(text: str) -> Iterator[str]:
    """Splits text at the commas that are outside brackets and literals."""
    depth = start = 0
    for token in TOKEN.finditer(text + ","):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "," and depth == 0:
            yield text[start:token.start()].strip()
            start = token.end()


def load_values(api: Api, seed: int) -> Values:
    values = Values(api)
    for path in sorted(Path(__file__).with_name("values").glob("*.txt")):
        text = re.sub(r"(?m)^#.*\n", "", path.read_text())
        for header, body in re.findall(r"(?m)^(\S.*)\n((?: .*\n)+)", text):
            match = HEADER.fullmatch(header)
            if not match:
                raise SystemExit(f"{path}: invalid section header '{header}'")
            type_name = api.resolve_type(match[1])
            expressions = [expanded for expression in split_expressions(re.sub(r"\n *", " ", body))
                           for expanded in values.expand_placeholders(expression, seed)]
            values.sections.append(Section(
                type_name, re.compile(match[3]) if match[3] else None, bool(match[2]),
                [Value(type_name, expression) for expression in expressions]))
    return values
