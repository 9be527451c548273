"""Compares mincc's results with the JDK's, and prints the differences and the totals."""

import re
from collections import Counter

from .model import Call, Member
from .process import TIMEOUT
from .unspecified import find_reason, load_rules

MESSAGE = re.compile(r" `[^`]*`")
DEFAULT_TO_STRING = re.compile(r"(\[+L?)?[\w.$/;]+@[0-9a-f]+")
UNSUPPORTED = re.compile(r"exit status 1 .*mincc does not support ('?[^'\d-]*)")
MAX_PRINTED_LENGTH = 400


class Report:
    def __init__(self, example_count: int, compares_messages: bool, prints_unspecified: bool):
        self.example_count = example_count
        self.compares_messages = compares_messages
        self.prints_unspecified = prints_unspecified
        self.rules = load_rules()
        self.uncalled_members: list[str] = []
        self.member_counts: Counter[str] = Counter()  # By kind.
        self.skipped_counts: Counter[str] = Counter()  # By signature.
        self.difference_counts: Counter[str] = Counter()  # By signature.
        self.unspecified_counts: Counter[str] = Counter()  # By reason.
        self.unsupported_counts: Counter[str] = Counter()  # By feature.
        self.call_count = 0

    def add_uncalled_member(self, member: Member, reason: str) -> None:
        self.uncalled_members.append(f"{member.signature}: {reason}")

    def select_comparable(self, member: Member, calls: list[Call],
                          results: list[str]) -> dict[Call, str]:
        """Returns the JDK's results, except where it ran out of time or memory."""
        comparable = {call: result for call, result in zip(calls, results)
                      if result != TIMEOUT and "`Java heap space`" not in result}
        self.skipped_counts[member.signature] = len(calls) - len(comparable)
        if comparable:
            self.member_counts[member.kind] += 1
        else:
            self.add_uncalled_member(member, "values/ has no receiver or no argument for it")
        return comparable

    def normalize_result(self, result: str) -> str:
        result = DEFAULT_TO_STRING.sub("Class@hash", result)
        return result if self.compares_messages else MESSAGE.sub("", result)

    def compare_results(self, member: Member, jdk_results: dict[Call, str],
                        mincc_results: list[str]) -> None:
        self.call_count += len(jdk_results)
        examples = []
        for (call, expected), actual in zip(jdk_results.items(), mincc_results):
            if expected == actual:
                continue
            expected, actual = self.normalize_result(expected), self.normalize_result(actual)
            if expected == actual:
                continue
            if unsupported := UNSUPPORTED.match(actual):
                self.unsupported_counts[unsupported[1].strip()] += 1
                continue
            reason = find_reason(self.rules, call, expected, actual)
            if reason:
                self.unspecified_counts[reason] += 1
            else:
                self.difference_counts[member.signature] += 1
            if not reason or self.prints_unspecified:
                examples.append((str(call), f"  JDK:   {expected}", f"  mincc: {actual}"))
        for example in examples[:self.example_count]:
            print(*(line[:MAX_PRINTED_LENGTH] for line in example), sep="\n")

    def print_summary(self) -> int:
        """Returns the exit status."""
        for title, counts in (("the JDK ran out of time or memory", +self.skipped_counts),
                              ("mincc does not support", self.unsupported_counts),
                              ("allowed by unspecified.txt", self.unspecified_counts)):
            print(f"\n{counts.total()} calls: {title}")
            for name, count in counts.most_common():
                print(f"{count:8} {name}")
        print(f"\n{len(self.uncalled_members)} members not called", *self.uncalled_members,
              sep="\n  ")
        kinds = self.member_counts
        print(f"\n{self.call_count} calls of {kinds['instance'] + kinds['static']} methods, "
              f"{kinds['constructor']} constructors and {kinds['field']} constants: "
              f"{self.difference_counts.total()} differences in "
              f"{len(self.difference_counts)} members")
        return int(bool(self.difference_counts or self.uncalled_members))
