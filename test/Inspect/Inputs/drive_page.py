"""Drives the explorer pages of some programs with the mouse and keyboard, and checks them."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from browser import Browser

INPUTS = Path(__file__).parent
MINCC, DIRECTORY = sys.argv[1], Path(sys.argv[2])
ALL_VIEWS = "tokens,syntax,scopes,tree,layouts,ir,optimisedIr,assembly,optimisedAssembly"
TOKENS = "#source .row > span"


def explore(source: Path, status: int = 0) -> Path:
    page = DIRECTORY / f"{len(list(DIRECTORY.iterdir()))}.html"
    result = subprocess.run([MINCC, "-w", "--explore", source, "-o", page], capture_output=True)
    assert result.returncode == status, result.stderr
    return page


def write_source(name: str, text: bytes) -> Path:
    (DIRECTORY / name).write_bytes(text)
    return DIRECTORY / name


def expect(actual: Any, expected: Any) -> None:
    assert actual == expected, f"expected {expected!r}, got {actual!r}"


def expect_any(browser: Browser, selector: str, expected: str) -> None:
    texts = [" ".join(text.split()) for text in browser.get_texts(selector)]
    assert any(expected in text for text in texts), f"no {expected!r} in {selector}: {texts}"


def get_cursor(browser: Browser) -> Any:
    return browser.evaluate("""(cursor => [cursor.textContent, +cursor.parentNode.dataset.line])
                               (document.querySelector("#source .cursor"))""")


def check_every_language(browser: Browser) -> None:
    for name in ("point.minim", "nested.tri", "shapes.sjava", "Counter.java"):
        browser.open(explore(INPUTS / name), ALL_VIEWS)
        expect(browser.get_texts("#source [data-line]"), (INPUTS / name).read_text().splitlines())
        for view in ALL_VIEWS.split(","):
            assert browser.get_texts(f"#{view} :is(.row, .box)"), f"{view} of {name} is empty"


def check_linking(browser: Browser) -> None:
    page = explore(INPUTS / "nested.tri")
    browser.open(page, "tree,ir,assembly")
    browser.hover(TOKENS, "+")
    browser.evaluate("new Promise(done => setTimeout(done, 300))")  # The other panes scroll.
    expect("".join(browser.get_texts("#source .highlighted")), "k + n")
    expect(browser.get_texts("#tree .highlighted")[0], "Add checked : Integer")
    expect_any(browser, "#ir .highlighted", "@llvm.sadd.with.overflow")
    expect_any(browser, "#assembly .highlighted", "addq")
    assert not any("call" in row for row in browser.get_texts("#assembly .highlighted")[:4])

    browser.hover("#assembly .row", "callq   middle.inner")
    expect(browser.get_texts("#source .highlighted"), ["inner"])
    browser.hover("#tree .row", "Index")
    expect("".join(browser.get_texts("#source .highlighted")), "row[2]")

    browser.open(page, "scopes,layouts")
    browser.hover(TOKENS, "total", 1)
    expect_any(browser, "#status", "level 3 · declared at 7:11 · 2 static links away")
    expect_any(browser, "#scopes .related", "3 total variable")
    expect(len(browser.get_texts("#layouts .related")), 2)  # Once for each target.
    browser.hover(TOKENS, "total", 1, click=True)
    expect(get_cursor(browser), ["total", 7])

    browser.open(explore(write_source("fold.minim", b"void main() { disp << 6 * 7; }")),
                 "optimisedIr,optimisedAssembly")
    browser.hover(TOKENS, "disp")
    expect_any(browser, "#optimisedIr .highlighted", "@mincc_write_int(i32 42)")
    expect_any(browser, "#optimisedAssembly .highlighted", "mincc_write_int")


def check_diagrams(browser: Browser) -> None:
    browser.open(explore(INPUTS / "shapes.sjava"), "layouts")
    objects = "#layouts .targets:nth-of-type(2)"
    expect(browser.get_texts(f"{objects} .target"), ["x86-64", "IA-32"])
    expect(len(browser.get_texts(f"{objects} .arrow")), 6)  # Two objects and one parent, twice.
    marks = [text for text in browser.get_texts(f"{objects} .reference title") if "marks" in text]
    expect([text.split(" · ")[1:3] for text in marks],
           [["offset 16", "size 8"], ["offset 12", "size 4"]])
    expect(browser.evaluate("getComputedStyle(document.querySelector('.padding .box')).fill"),
           'url("#hatch")')


def check_keyboard(browser: Browser) -> None:
    browser.open(explore(INPUTS / "point.minim"))
    browser.press("End", "ArrowUp", "ArrowUp")
    expect(get_cursor(browser), ["count", 12])
    browser.press("Enter")
    expect(get_cursor(browser), ["count", 3])
    browser.press("Backspace", "ArrowRight", "ArrowRight")
    expect(get_cursor(browser), ["shift", 12])
    expect_any(browser, "#assembly .highlighted", "callq shift")
    browser.press("Tab", "ArrowDown", "ArrowDown")
    expect(browser.get_texts("#tree .cursor"), ["Variable origin : struct Point"])
    expect(browser.get_texts("#source .highlighted"), ["origin"])
    browser.press("3", "8")
    expect(browser.get_texts("button[aria-pressed=true]"), ["Scopes", "Typed tree"])

    browser.open(explore(write_source("wide.tri", b"putint(" + 200 * b"1 + " + b"1)")))
    for key, is_scrolled in ("End", True), ("Home", False):
        browser.press(key)
        expect(browser.evaluate("source.scroller.scrollLeft > 0"), is_scrolled)

    def get_background() -> Any:
        return browser.evaluate("getComputedStyle(document.body).backgroundColor")

    browser.set_color_scheme("light")
    expect(get_background(), "rgb(255, 255, 255)")
    browser.set_color_scheme("dark")
    assert get_background() != "rgb(255, 255, 255)"
    browser.press("t")
    expect(get_background(), "rgb(255, 255, 255)")


def check_html_escaping(browser: Browser) -> None:
    markup = "</script><script>window.ran = 1</script><!-- <b onclick='x'>&amp; /*DATA*/ \u2028é"
    lines = ["class A {", f"  // {markup}", "  public static void main(String[] args) {",
             f'    System.out.println("{markup}"); }} }}']
    source = write_source("<i>&amp;.java", "\r\n".join(lines).encode() + b" // \xff\x00")
    browser.open(explore(source), ALL_VIEWS)
    expect(browser.get_texts("#source .row"), [*lines[:3], lines[3] + " // \ufffd\x00"])
    expect(browser.get_texts("h1"), [source.name])
    expect_any(browser, "#tree .row", "</script><script>")
    expect(browser.evaluate("[window.ran ?? 0, document.querySelectorAll('b, i, script').length]"),
           [0, 2])


def check_errors(browser: Browser) -> None:
    text = b"int n;\nvoid main() {\n  n = true;\n  n = (1;\n  disp << n;\n}\n"
    browser.open(explore(write_source("wrong.minim", text), status=1))
    expect(browser.get_texts("#problems"), ["2 errors"])
    rows = browser.get_texts("#source .row")
    assert rows[2] == "  n = true;" and rows[3].strip().startswith("error: "), rows
    assert "true" in browser.get_texts("#source .error-range")
    expect(browser.get_texts("[data-view]:disabled"),
           ["Layouts", "IR", "IR -O2", "Assembly", "Assembly -O2"])
    browser.hover(TOKENS, "n", -1, click=True)
    expect(get_cursor(browser), ["n", 1])
    browser.press("n")
    expect(get_cursor(browser)[1], 3)

    browser.open(explore(write_source("empty.minim", b""), status=1))
    expect_any(browser, "#source .diagnostic", "main")
    browser.press("ArrowDown", "Enter", "n")


def check_long_program(browser: Browser) -> None:
    """Only the rows near the viewport are rendered at first, and the rest on demand."""
    body = "".join(f"  n = n + {line};\n" for line in range(2000))
    browser.open(explore(write_source("long.minim", f"int n;\nvoid main() {{\n{body}}}".encode())))
    assert len(browser.get_texts("#tree .row, #assembly .row")) < 1000
    browser.press("End", "ArrowLeft", "ArrowLeft", "ArrowLeft")
    expect_any(browser, "#assembly .highlighted", "$1999")


with Browser() as tab:
    for check in (check_every_language, check_linking, check_diagrams, check_keyboard,
                  check_html_escaping, check_errors, check_long_program):
        check(tab)
        expect(tab.problems, [])
