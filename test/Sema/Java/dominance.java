// No case label may be dominated by an earlier one.
// RUN: %mincc -fsyntax-only -verify %s
class Patterns {
    record Box(Object content) {}
    void run(Object o, Integer boxed) {
        switch (o) {
            case String s when s.isEmpty() -> {}
            case CharSequence s -> {}
            case String s -> {}
            // expected-error@-1 {{this case label is dominated by an earlier label}}
            case Box(Object any) -> {}
            case Box(String s) -> {}
            // expected-error@-1 {{this case label is dominated by an earlier label}}
            default -> {}
        }
        switch (o) {
            default -> {}
            case String s -> {}
            // expected-error@-1 {{this case label is dominated by an earlier label}}
        }
        switch (boxed) {
            case Integer i -> {}
            case 1 -> {} // expected-error {{this case label is dominated by an earlier label}}
        }
    }
}
