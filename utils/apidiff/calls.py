"""Chooses the operands of a member's calls."""

import itertools
import math
import random
from collections.abc import Iterator

from .model import BOX_TYPES, NULL, OBJECT, Call, Member, Value
from .values import Values

MIN_CALLS_PER_RECEIVER = 6


def sample_arguments(pools: list[list[Value]], nullable: list[bool], count: int,
                     generator: random.Random) -> Iterator[tuple[Value, ...]]:
    """Yields all tuples if there are at most count, or else a sample with a null at each index."""
    if math.prod(map(len, pools)) <= count:
        yield from itertools.product(*(pool + [NULL] * is_nullable
                                       for pool, is_nullable in zip(pools, nullable)))
        return
    null_indexes = [index for index, is_nullable in enumerate(nullable) if is_nullable]
    for null_index in null_indexes * (1 + count // 40) + [-1] * count:
        yield tuple(NULL if index == null_index else generator.choice(pool)
                    for index, pool in enumerate(pools))


def generate_calls(member: Member, values: Values, seed: int, call_count: int) -> list[Call]:
    """Returns no call if the receiver or a parameter has no value besides null."""
    generator = random.Random(f"{seed} {member.signature}")
    pools = [values.select_values(type_name, f"{member.signature}#{index}")
             for index, type_name in enumerate(member.parameter_types)]
    nullable = [type_name not in BOX_TYPES for type_name in member.parameter_types]
    if not all(pools):
        return []
    if member.kind != "instance":
        return [Call(member, arguments) for arguments in
                dict.fromkeys(sample_arguments(pools, nullable, call_count, generator))]
    receivers = values.select_values(member.owner, f"{member.signature}#this")
    is_comparison = member.name in ("equals", "compareTo") and member.parameter_types == (OBJECT,)
    operand_lists: list[tuple[Value, ...]] = []
    for receiver in receivers:
        count = max(call_count // len(receivers), MIN_CALLS_PER_RECEIVER)
        operand_lists += [(receiver, *arguments)
                          for arguments in sample_arguments(pools, nullable, count, generator)]
        if is_comparison:
            operand_lists += [(receiver, other)
                              for other in [receiver, *generator.choices(receivers, k=count // 2)]]
    return [Call(member, operands) for operands in dict.fromkeys(operand_lists)]
