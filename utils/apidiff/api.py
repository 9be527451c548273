"""The classes of mincc's library, and the members that they have in the JDK."""

import re
from dataclasses import dataclass
from pathlib import Path

from .jdk import Jdk
from .model import BOX_TYPES, OBJECT, Member, strip_package

# The members that access files are never called, because their operands are arbitrary.
FILE_ACCESS = re.compile(r"java\.nio\.(file|channels)\.|java\.io\.(File|RandomAccessFile)"
                         r"|java\.io\.Print(Stream|Writer)\.new\(String|[(,](File|Path)[,)]"
                         r"|java\.util\.Formatter\.new\(String|\.(Zip|Jar)File\."
                         r"|java\.util\.prefs\.")
# Nor are those that start a process or look up a host.
EXTERNAL_ACCESS = re.compile(r"java\.lang\.(Process|Runtime\.exec)|java\.net\.Inet")


@dataclass
class Api:
    supertypes: dict[str, set[str]]  # Each set includes the class itself.
    members: list[Member]  # Mincc.build_program drops those that mincc rejects.

    def resolve_type(self, simple_name: str) -> str:
        element = simple_name.rstrip("[]")
        if element in BOX_TYPES:
            return simple_name
        # The shortest name wins, so Formatter is not java.util.logging.Formatter.
        # The exception is Date, which is not java.sql.Date.
        qualified = min((name for name in self.supertypes
                         if strip_package(name) == element and name != "java.sql.Date"), key=len)
        return qualified + simple_name[len(element):]

    def is_subtype(self, subtype: str, supertype: str) -> bool:
        if supertype == OBJECT:
            return subtype not in BOX_TYPES
        if subtype.endswith("[]") and supertype.endswith("[]"):
            return subtype == supertype or self.is_subtype(subtype[:-2], supertype[:-2])
        return supertype in self.supertypes.get(subtype, (subtype,))


def load_api(jdk: Jdk, library: Path) -> Api:
    supertypes = {}
    members = {}
    for line in jdk.list_members(library).splitlines():
        kind, owner, *words = line.split()
        if kind == "class":
            supertypes[owner] = set(words)
        else:
            member = Member(kind, owner, words[0], words[1], tuple(words[2:]))
            members[member.signature] = member  # Covariant overrides share a signature.
    return Api(supertypes, [members[signature] for signature in sorted(members)
                            if not FILE_ACCESS.search(signature)
                            and not EXTERNAL_ACCESS.search(signature)])
