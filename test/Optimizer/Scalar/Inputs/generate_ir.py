"""Prints a module of the given shape and size, for the tests of limits that need large inputs."""

import sys


def print_function(name: str, body: list[str], linkage: str = "") -> None:
    print(f"define {linkage} void @{name}(i32 %n, i1 %flag) {{", *body, "ret void", "}", sep="\n")


def generate_additions(count: int) -> list[str]:
    return [f"%sum{index} = add i32 %n, 1" for index in range(count)]


def generate_nest(depth: int, body: list[str]) -> list[str]:
    """Wraps body in depth loops, which add 2 * depth instructions."""
    for level in range(depth):
        body = [f"br label %loop{level}", f"loop{level}:", *body,
                f"br i1 %flag, label %loop{level}, label %exit{level}", f"exit{level}:"]
    return body


def print_straight_line(size: int) -> None:
    """One function of size instructions."""
    print_function("f", generate_additions(size - 1))


def print_nest(depth: int) -> None:
    print_function("f", generate_nest(depth, []))


def print_module(size: int) -> None:
    """A function with one loop, one with a nest, and size instructions in all."""
    print_function("single", generate_nest(1, []))
    print_function("nested", generate_nest(2, generate_additions(size - 8)))


def print_calls(callee_size: int) -> None:
    """A caller with one call outside a loop, and then a call of a second callee in a loop."""
    for name in ["outside", "inside"]:
        print_function(name, generate_additions(callee_size - 1), "internal")
    print_function("caller", ["call void @outside(i32 %n, i1 %flag)",
                              *generate_nest(1, ["call void @inside(i32 %n, i1 %flag)"])])


def print_checked_loop(size: int) -> None:
    """A loop of size instructions with one invariant check."""
    check = ["br i1 %flag, label %passed, label %fail", "fail:", "unreachable", "passed:"]
    print_function("f", generate_nest(1, check + generate_additions(size - 2)))


def print_switch(case_count: int, target_count: int) -> None:
    """A switch whose cases share target_count successors, besides the default."""
    cases = [f"i32 {value - 100}, label %case{value % target_count}" for value in range(case_count)]
    targets = [f"case{index}: br label %default" for index in range(target_count)]
    incoming = "".join(f", [1, %case{index}]" for index in range(target_count))
    print_function("f", ["entry:", "switch i32 %n, label %default [", *cases, "]", *targets,
                         "default:", f"%result = phi i32 [0, %entry]{incoming}"])


if __name__ == "__main__":
    globals()["print_" + sys.argv[1]](*map(int, sys.argv[2:]))
