"""The data that the modules exchange. A type is its canonical name, erased."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

BOX_TYPES = {"boolean": "Boolean", "byte": "Byte", "char": "Character", "short": "Short",
             "int": "Integer", "long": "Long", "float": "Float", "double": "Double"}
OBJECT = "java.lang.Object"


def strip_package(type_name: str) -> str:
    return ".".join(part for part in type_name.split(".") if part[0].isupper()) or type_name


@dataclass(frozen=True)
class Member:
    kind: str  # "constructor", "static", "instance" or "field"
    owner: str
    name: str
    result_type: str
    parameter_types: tuple[str, ...]

    @cached_property
    def signature(self) -> str:
        parameters = ",".join(map(strip_package, self.parameter_types))
        return f"{self.owner}.{self.name}" + ("" if self.kind == "field" else f"({parameters})")


class Value(NamedTuple):
    """A Java expression, which is evaluated anew for each call that has it as an operand."""
    type_name: str
    expression: str


NULL = Value(OBJECT, "null")


class Call(NamedTuple):
    member: Member
    operands: tuple[Value, ...]  # The receiver, if there is one, and then the arguments.

    def __str__(self) -> str:
        return " ; ".join([self.member.signature, *(value.expression for value in self.operands)])
