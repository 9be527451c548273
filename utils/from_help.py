#!/usr/bin/env python3
"""Generates a program's manual page or shell completion from its `--help`.

usage: from_help.py man|bash|zsh|fish PROGRAM OUTPUT

It reads the layouts of both of LLVM's option libraries. An option's values are those listed under
it, or else the words that its text puts in quotes.
"""

import re
import shlex
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

OPTION = re.compile(r"  (?P<name>--?(?:[a-z][a-z0-9-]*|[A-Z][a-z-]*))"
                    r"(?:(?P<separator>[= ]?)(?P<value><[^>]+>|[A-Z][][A-Z=]*))?"
                    r"(?: +(?:- )?(?P<text>.*))?")
CHOICE = re.compile(r"    =(\S+) +- .*")
FILES, DIRECTORIES = ("FILE", "HEADER"), ("DIRECTORY",)


@dataclass
class Option:
    section: str
    name: str
    separator: str  # Between the name and the value: "=", " " or nothing.
    value: str  # The metavariable, if the option takes a value.
    text: str
    listed: list[str] = field(default_factory=list)

    @property
    def choices(self) -> list[str]:
        return self.listed or (re.findall(r"'(\w+)'", self.text) if self.value else [])


@dataclass
class Help:
    name: str
    version: str
    overview: str = ""
    usages: list[str] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def takes_files(self) -> bool:
        return any("FILE" in usage for usage in self.usages)


def read_help(program: str) -> Help:
    def run_program(option: str) -> str:
        return subprocess.check_output([program, option], text=True, stdin=subprocess.DEVNULL)

    result = Help(Path(program).name, run_program("--version").splitlines()[0])
    section = ""
    for line in run_program("--help").splitlines():
        if line.startswith("OVERVIEW: "):
            result.overview = line.removeprefix("OVERVIEW: ")
        elif line.startswith("USAGE: ") or (line.startswith(" ") and not section):
            result.usages.append(line.removeprefix("USAGE: ").strip())
        elif option := OPTION.fullmatch(line):
            name, separator, value, text = option.groups("")
            result.options.append(Option(section, name, separator, value.strip("<>").upper(), text))
        elif choice := CHOICE.fullmatch(line):
            result.options[-1].listed.append(choice[1])
        elif line.startswith("    "):
            result.options[-1].text += line.strip()
        elif line.startswith(" "):
            sys.exit(f"cannot read this line of {program} --help: {line}")
        elif line.endswith(":"):
            section = line.removesuffix(":")
        else:
            result.remarks.append(line)
    return result


def escape_roff(text: str) -> str:
    return r"\&" + text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def generate_man(program: Help) -> list[str]:
    lines = [f'.TH {program.name.upper()} 1 "" "{program.version}"',
             ".SH NAME", escape_roff(f"{program.name} - {program.overview}").removeprefix(r"\&"),
             ".SH SYNOPSIS", ".nf", *map(escape_roff, program.usages), ".fi"]
    if remarks := "\n".join(program.remarks).strip():
        lines.append(".SH DESCRIPTION")
        lines += [escape_roff(line) if line else ".PP" for line in remarks.splitlines()]
    lines.append(".SH OPTIONS")
    for section in dict.fromkeys(option.section for option in program.options):
        if section != "OPTIONS":
            lines.append(f'.SS "{escape_roff(section)}"')
        for option in program.options:
            if option.section == section:
                value = "|".join(option.listed) or option.value
                lines += [".TP",
                          rf"\fB{escape_roff(option.name)}\fR{option.separator}\fI{value}\fR",
                          escape_roff(option.text)]
    return lines + [".SH SEE ALSO", r"The manual, in \fIshare/doc/mincc\fR beside the directory "
                    rf"\fIbin\fR that holds \fB{escape_roff(program.name)}\fR."]


def generate_bash(program: Help) -> list[str]:
    """Bash treats `=` as a separate word. With no match, it offers the names of files."""
    function = "_" + program.name.replace("-", "_")
    names = " ".join(option.name + option.separator.strip() for option in program.options)
    lines = [f"{function}() {{",
             "  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} offer",
             "  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}",
             "  [[ $word == = ]] && word=",
             "  case $option in"]
    for option in program.options:
        if option.separator and option.choices:
            lines.append(f"    {option.name}) offer=(-W '{' '.join(option.choices)}') ;;")
        elif option.separator and option.value in DIRECTORIES:
            lines.append(f"    {option.name}) offer=(-d); compopt -o filenames ;;")
    return lines + [f"    *) [[ $word == -* ]] || return 0; offer=(-W '{names}') ;;",
                    "  esac",
                    '  mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")',
                    "  [[ ${COMPREPLY[0]} != *[-=] ]] || compopt -o nospace",
                    "}",
                    f"complete -o default -F {function} {program.name}"]


def generate_zsh(program: Help) -> list[str]:
    specifications = ["*:file:_files"] if program.takes_files else []
    for option in program.options:
        text = "[" + re.sub(r"[][:\\]", r"\\\g<0>", option.text) + "]"
        if option.value:
            action = (f"({' '.join(option.choices)})" if option.choices
                      else "_files" if option.value in FILES
                      else "_files -/" if option.value in DIRECTORIES else " ")
            separator = {"=": "=-", " ": "+", "": "-"}[option.separator]
            text = f"{separator}{text}:{option.value}:{action}"
        specifications.append(f"*{option.name}{text}")
    return [f"#compdef {program.name}",
            " \\\n  ".join(["_arguments", *map(shlex.quote, specifications)])]


def generate_fish(program: Help) -> list[str]:
    lines = [] if program.takes_files else [f"complete -c {program.name} -f"]
    for option in program.options:
        kind = "-l" if option.name.startswith("--") else "-s" if len(option.name) == 2 else "-o"
        words = ["complete", "-c", program.name, kind, option.name.lstrip("-"), "-d", option.text]
        if option.value in FILES:
            words.append("-rF")
        elif option.value in DIRECTORIES:
            words += ["-xa", "(__fish_complete_directories)"]
        elif option.separator:
            words += ["-xa", " ".join(option.choices)]
        lines.append(shlex.join(words))
    return lines


def main(kind: str, program: str, output: str) -> None:
    generate = {"man": generate_man, "bash": generate_bash, "zsh": generate_zsh,
                "fish": generate_fish}[kind]
    Path(output).parent.mkdir(parents=True, exist_ok=True)
    Path(output).write_text("\n".join(generate(read_help(program))) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
