// A raw argument erases the result of a call, after its type arguments are inferred.
// RUN: %mincc -fsyntax-only -verify %s
import java.util.*;
class Raw {
    void run(List<String> texts, List raw, Comparator order) {
        String last = Collections.max(texts, order);
        texts.stream().sorted(order).forEach(text -> text.length());
        // expected-error@-1 {{type 'Object' has no method named 'length'}}
    }
}
