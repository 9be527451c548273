"""The syntax of a generated program in each language, and in the C baseline of each.

A program is a sequence of units. A unit is a class, or a record with routines. It has integer
fields, an array of eight integers, and routines that take integers `a` and `n` and return one.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Dialect:
    """Each string is a format string. The defaults are Java's."""

    start: str = ""
    begin_unit: str = "class U{unit} {{"
    field: str = "int {name};"
    end_fields: str = "int[] cells = new int[8];"
    end_unit: str = "}}"
    begin_routine: str = "int {name}(int a, int n) {{"
    local: str = "int {name} = 0;"
    end_locals: str = ""
    end_routine: str = "return {value}; }}"
    get_field: str = "{name}"
    element: str = "cells[{index}]"  # Empty if there are no arrays.
    assign: str = "{target} = {value};"
    call: str = "{target} = {name}({value}, n);"
    begin_if: str = "if ({condition}) {{"
    begin_else: str = "}} else {{"
    end_if: str = "}}"
    begin_loop: str = "for (i = 0; i < n; i++) {{"
    end_loop: str = "}}"
    equals: str = "=="
    logical_and: str = "{left} && {right}"
    has_switch: bool = True
    # Applied to a value that outlives its routine, where overflow is not allowed to wrap.
    bound: str = "{value}"
    # A routine outside the units, which runs some of them.
    begin_drivers: str = "class Large {{"
    begin_driver: str = "static int {name}(int a, int n) {{"
    run_unit: str = "a = new U{unit}().run(a, n);"
    run_driver: str = "a = {name}(a, n);"
    end_driver: str = "return a; }}"
    end: str = ("public static void main(String[] args) throws Exception {{\n"
                "System.out.print({name}(1, System.in.read() - '0')); }} }}")


JAVA = Dialect()

SIMPLE_JAVA = Dialect(
    end_fields="int cells[]; U{unit}() {{ cells = new int[8]; }}",
    has_switch=False,
    begin_drivers="",
    begin_driver="int {name}(int a, int n) {{",
    run_unit="U{unit} u{unit} = new U{unit}(); a = u{unit}.run(a, n);",
    end="void main() {{ Print({name}(1, Read())); }}")

MINIM = replace(
    SIMPLE_JAVA,
    begin_unit="struct U{unit} {{",
    end_fields="}}; struct U{unit} u{unit};",
    end_unit="",
    begin_routine="int {name}{unit}(int a, int n) {{",
    local="int {name};",
    get_field="u{unit}.{name}",
    element="",
    call="{target} = {name}{unit}({value}, n);",
    begin_loop="i = 0; while (i < n) {{",
    end_loop="i++; }}",
    run_unit="a = run{unit}(a, n);",
    end="void main() {{ int n; input >> n; disp << {name}(1, n); }}")

TRIANGLE = Dialect(
    start="let",
    begin_unit="type U{unit} ~ record",
    field="{name}: Integer,",
    end_fields="cells: array 8 of Integer end; var u{unit}: U{unit};",
    end_unit="",
    begin_routine=("proc {name}{unit}(var u: U{unit}, a: Integer, n: Integer, var r: Integer)"
                   " ~ let"),
    local="var {name}: Integer;",
    end_locals="const last ~ 7 in begin",
    end_routine="r := {value} end;",
    get_field="u.{name}",
    element="u.cells[{index}]",
    assign="{target} := {value};",
    call="{name}{unit}(var u, {value}, n, var {target});",
    begin_if="if {condition} then begin",
    begin_else="end else begin",
    end_if="end;",
    begin_loop="i := 0; while i < n do begin",
    end_loop="i := i + 1 end;",
    equals="=",
    logical_and="({left}) /\\ ({right})",
    has_switch=False,
    bound="({value}) // 1009",
    begin_drivers="",
    begin_driver="proc {name}(var a: Integer, n: Integer) ~ begin",
    run_unit="run{unit}(var u{unit}, a, n, var a);",
    run_driver="{name}(var a, n);",
    end_driver="end;",
    end=("var a: Integer; var n: Integer\n"
         "in begin getint(var n); a := 1; {name}(var a, n); putint(a) end"))

JAVA_IN_C = Dialect(
    start="#include <stdio.h>\n#include <stdlib.h>\ntypedef int Int;",
    begin_unit="typedef struct {{",
    field="Int {name};",
    end_fields="Int *cells; }} U{unit};",
    end_unit="",
    begin_routine="static Int {name}{unit}(U{unit} *u, Int a, Int n) {{",
    local="Int {name} = 0;",
    get_field="u->{name}",
    element="u->cells[{index}]",
    call="{target} = {name}{unit}(u, {value}, n);",
    begin_drivers="",
    begin_driver="static Int {name}(Int a, Int n) {{",
    run_unit=("U{unit} *u{unit} = calloc(1, sizeof *u{unit}); "
              "u{unit}->cells = calloc(8, sizeof(Int)); a = run{unit}(u{unit}, a, n);"),
    end='int main(void) {{ printf("%ld", (long){name}(1, getchar() - \'0\')); }}')

SIMPLE_JAVA_IN_C = replace(JAVA_IN_C, has_switch=False)

MINIM_IN_C = replace(
    MINIM,
    start=JAVA_IN_C.start,
    end_fields="}}; static struct U{unit} u{unit};",
    begin_routine="static " + MINIM.begin_routine,
    local=JAVA.local,
    begin_driver=JAVA_IN_C.begin_driver,
    end=JAVA_IN_C.end)

TRIANGLE_IN_C = replace(
    SIMPLE_JAVA_IN_C,
    start="#include <stdio.h>\ntypedef long long Int;",
    end_fields="Int cells[8]; }} U{unit}; static U{unit} u{unit};",
    bound="({value}) % 1009",
    run_unit="a = run{unit}(&u{unit}, a, n);")

# A C baseline's integers must wrap: build it with -fwrapv.
DIALECTS = {".minim": MINIM, ".tri": TRIANGLE, ".sjava": SIMPLE_JAVA, ".java": JAVA}
C_BASELINES = {".minim": MINIM_IN_C, ".tri": TRIANGLE_IN_C, ".sjava": SIMPLE_JAVA_IN_C,
               ".java": JAVA_IN_C}
