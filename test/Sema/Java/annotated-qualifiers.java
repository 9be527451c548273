// A qualifier admits a type annotation only if it is the type of an enclosing instance.
// RUN: %mincc -fsyntax-only -verify %s
import java.lang.annotation.*;
import java.util.*;
import static java.lang.annotation.ElementType.*;

@Target(TYPE_USE) @interface Use {}
@Target({TYPE_USE, FIELD}) @interface UseOrField {}

class Outer {
  class Inner {}
  static class Nested { class Deep {} }

  @Use Outer.@Use Inner inner;
  Outer.@Use Nested.@Use Deep deep;
  java.util.@Use List<Map.@Use Entry<String, String>> entries;
  @UseOrField java.lang.String field;

  @Use java.lang.String text;
  // expected-error@-1 {{type annotation 'Use' cannot annotate a qualifier; write it directly before 'String'}}
  @Use Outer.Nested[] array; // expected-error {{write it directly before 'Nested'}}
  @Use Outer.Nested.Deep tooEarly; // expected-error {{write it directly before 'Nested'}}
  List<java.@Use lang.String> inPackage; // expected-error {{write it directly before 'String'}}
  List<@UseOrField Outer.Nested> argument; // expected-error {{write it directly before 'Nested'}}
}
