"""Usage: rewrite_cfi.py STYLE. Rewrites the CFI directives of x86-64 assembly on standard input.

The styles `signed` and `expression` describe the same frames with other opcodes. The style
`unknown` adds an opcode that DWARF does not define.
"""

import re
import sys

REGISTERS = {"rbx": 3, "rbp": 6, "r12": 12, "r13": 13, "r14": 14, "r15": 15}
DATA_ALIGNMENT = -8
DW_OP_BREG_RSP = 0x77


def encode_sleb128(value: int) -> list[int]:
    if -64 <= value < 64:
        return [value & 0x7F]
    return [value & 0x7F | 0x80, *encode_sleb128(value >> 7)]


def encode_address(stack_offset: int) -> list[int]:
    expression = [DW_OP_BREG_RSP, *encode_sleb128(stack_offset)]
    return [len(expression), *expression]


def print_escape(*codes: int) -> None:
    print(".cfi_escape", ", ".join(map(str, codes)))


def rewrite_function(style: str, text: str) -> None:
    # An expression here is relative to rsp, so rsp must be the same at each call.
    uses_expressions = style == "expression" and not re.search("_register|_adjust_", text)
    cfa_offset = 8
    for line in text.splitlines():
        match line.replace(",", " ").split():
            case [".cfi_def_cfa_offset", offset]:
                cfa_offset = int(offset)
                print(line)  # The assembler keeps track of the offset too.
                if uses_expressions:
                    print_escape(0x0F, *encode_address(cfa_offset))
                elif style == "signed":
                    print_escape(0x13, *encode_sleb128(cfa_offset // DATA_ALIGNMENT))
            case [".cfi_offset", name, offset] if uses_expressions:
                print_escape(0x10, REGISTERS[name[1:]], *encode_address(cfa_offset + int(offset)))
            case [".cfi_offset", name, offset] if style == "signed":
                register = REGISTERS[name[1:]]
                print_escape(0x11, register, *encode_sleb128(int(offset) // DATA_ALIGNMENT))
                # Two nested states, in each of which the register is not saved.
                print_escape(0x0A, 0x08, register, 0x0A, 0x06, register, 0x0B, 0x0B)
            case [".cfi_startproc"] if style == "unknown":
                print(line)
                print_escape(0x3E)
            case _:
                print(line)


if __name__ == "__main__":
    for function in re.split("(?=\t.cfi_startproc)", sys.stdin.read()):
        rewrite_function(sys.argv[1], function)
