"""Decides whether an entry of unspecified.txt, which describes its format, allows a difference."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .model import Call

MAX_ULPS = 2


def get_exception(result: str) -> str | None:
    match = re.match(r"throws (\S+)", result)
    return match[1] if match else None


def has_same_outcome(expected: str, actual: str) -> bool:
    return get_exception(expected) == get_exception(actual)


def has_same_tokens(expected: str, actual: str) -> bool:
    return sorted(re.findall(r"\w+", expected)) == sorted(re.findall(r"\w+", actual))


def is_within_ulps(expected: str, actual: str) -> bool:
    try:
        first, second = (float(result.removeprefix("returns ")) for result in (expected, actual))
    except ValueError:
        return False
    return first != 0 and math.isfinite(first) and abs(first - second) <= MAX_ULPS * math.ulp(first)


CONDITIONS: dict[str, Callable[[str, str], bool]] = {
    "value": has_same_outcome,
    "order": has_same_tokens,
    "ulps": is_within_ulps,
    "exception": lambda expected, actual: bool(get_exception(expected) and get_exception(actual)),
    "outcome": lambda expected, actual: True,
}


class Rule(NamedTuple):
    reason: str
    condition: Callable[[str, str], bool]
    pattern: re.Pattern[str]


def load_rules() -> list[Rule]:
    text = re.sub(r"(?m)^#.*\n", "", Path(__file__).with_suffix(".txt").read_text())
    return [Rule(reason, CONDITIONS[condition], re.compile(pattern))
            for reason, body in re.findall(r"(?m)^(\S.*)\n((?: .*\n)+)", text)
            for condition, pattern in re.findall(r"(\w+) +(.*)", body)]


def find_reason(rules: list[Rule], call: Call, expected: str, actual: str) -> str | None:
    """Returns None if no rule allows the difference. None allows a crash or a timeout."""
    if not actual.startswith(("returns", "throws")):
        return None
    text = f"{call} => {expected} <> {actual}"
    return next((rule.reason for rule in rules
                 if rule.pattern.search(text) and rule.condition(expected, actual)), None)
