// No label may follow an unconditional one, and a pattern's variables require that it matched.
// RUN: %mincc -fsyntax-only -verify %s
class Labels {
    void run(Object o, String s, Integer n) {
        switch (o) { case Object all -> {} default -> {} }
        // expected-error@-1 {{this case label is dominated by an earlier label}}
        switch (s) { case CharSequence all -> {} case Comparable<String> too -> {} }
        // expected-error@-1 {{this case label is dominated by an earlier label}}
        switch (o) { default -> {} case null -> {} }
        // expected-error@-1 {{this case label is dominated by an earlier label}}
        switch (s) { case null, default -> {} case "a" -> {} }
        // expected-error@-1 {{this case label is dominated by an earlier label}}
        switch (s) { default -> {} case "a" -> {} }
        switch (o) { case String t: default: break; }
        // expected-error@-1 {{a pattern that declares variables cannot share its statements with another case label}}
        switch (o) { case String t, Integer i -> {} default -> {} }
        // expected-error@-1 {{a pattern that declares variables cannot share its statements with another case label}}
        switch (o) { case String _, Integer _ -> {} default -> {} }
        switch (o) { case String t: int shared = 1; break; default: shared = 2; }
        switch (n) { case 'a' -> {} default -> {} }
        // expected-error@-1 {{case label has type 'char', but the switch selector has type 'Integer'}}
    }
}
