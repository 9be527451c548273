// The values of an annotation can use the constants that are in scope where it appears.
// RUN: %mincc -fsyntax-only -verify %s
import java.lang.annotation.*;
import java.util.*;
import static java.lang.annotation.ElementType.*;

@Target({TYPE_USE, LOCAL_VARIABLE, FIELD}) @interface Size { int value(); }

class Base { static final int LIMIT = 8; }
class Middle extends @Size(Derived.LIMIT) Base {}
class Derived extends Middle {
  final int width = 2;
  @Size(width) int instanceField;
  @Size(width) static int staticField; // expected-error {{non-static member 'width' cannot be referenced from a static context}}
  @Size(LATER) static int early; // expected-error {{illegal forward reference to 'LATER', which is not yet initialized}}
  static final int LATER = 1; // expected-note {{'LATER'}}

  void run(int count) {
    {
      final int local = 4;
      Optional.of("").ifPresent(text -> { @Size(local) String copy = text; });
      class Local { @Size(local) int field; }
    }
    @Size(local) int outside; // expected-error {{undeclared identifier 'local'}}
    @Size(count) int variable; // expected-error {{an annotation element value must be a constant expression or a class literal}}
  }
}
