// Explicit type arguments do not affect which generic method is the most specific.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.Collection;
import java.util.List;
class Copies {
    static <E> int copy(Iterable<? extends E> elements) { return 0; }
    static <E> String copy(Collection<? extends E> elements) { return ""; }

    void run(List<String> words) {
        String chosen = Copies.<CharSequence>copy(words);
        int other = Copies.<CharSequence>copy(words);
        // expected-error@-1 {{cannot assign a value of type 'String' to a variable of type 'int'}}
    }
}
