// A call of several inherited abstract methods has the most specific of their return types.
// RUN: %mincc -fsyntax-only -w -verify %s
import java.util.*;
class Inherited {
    interface Raw { List getNames(); }
    interface Typed { List<String> getNames(); }
    interface Both extends Raw, Typed {}
    interface Titled { default String getTitle() { return ""; } }
    abstract static class Document { public abstract Object getTitle(); }
    abstract static class Book extends Document implements Titled {}
    interface Counted { Collection<Long> getNames(); }
    interface All extends Typed, Counted, Raw {}
    void run(Both both, Book book, All all) {
        List<Boolean> unchecked = all.getNames();
        String name = both.getNames().get(0), title = book.getTitle();
        Long number = both.getNames().get(0); // expected-error {{a value of type 'String'}}
    }
}
