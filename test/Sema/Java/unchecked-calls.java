// An unchecked conversion anywhere in the arguments of a call erases its return type.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
import java.util.function.*;
class Unchecked {
    List<String> supply(Supplier<List<String>> supplier) { return null; }
    List<String> describe(List<?> anything) { return null; }
    List getRaw() { return null; }
    void run(List raw, EnumMap map) {
        String text = supply(() -> List.of("")).get(0);
        text = describe(raw).get(0);
        text = supply(() -> raw).get(0); // expected-error {{a value of type 'Object'}}
        text = supply(this::getRaw).get(0); // expected-error {{a value of type 'Object'}}
        map.put(text, text); // In the raw type, `put(Enum, Object)` hides no inherited method.
    }
}
