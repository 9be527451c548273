// A constant label must be assignable to the selector's type, and is dominated by its own type.
// RUN: %mincc -fsyntax-only -verify %s
class Selectors {
    <N extends Integer> void selectNumber(N number) {
        switch (number) { default: }
        switch (number) { case 1: } // expected-error {{case label has type 'int', but the switch selector has type 'N'}}
    }
    <S extends String> void selectText(S text) {
        switch (text) {} // expected-error {{switch is not exhaustive: it does not cover every value of 'S'}}
    }
    void selectBoxes(Byte small, Integer large) {
        switch (small) { case Byte any -> {} case 1 -> {} }
        switch (large) { case Integer any -> {} case 1 -> {} }
        // expected-error@-1 {{this case label is dominated by an earlier label}}
    }
}
