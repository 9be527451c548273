// Annotations in each position of the grammar change nothing at run time.
// RUN: %run-configurations %s
import java.lang.annotation.*;
import java.util.*;
import java.util.function.*;

class Annotations {
  @Target(ElementType.TYPE_USE) @Repeatable(Units.class)
  @interface Unit { int value() default 0; }
  @Target(ElementType.TYPE_USE)
  @interface Units { Unit[] value(); }

  record Metre(@Unit int value) implements Unit {
    @Override public Class<Unit> annotationType() { return Unit.class; }
  }

  static <@Unit T> @Unit(1) @Unit(2) T getFirst(@Unit T @Unit ... items) { return items[0]; }

  public static void main(String @Unit [] args) {
    Supplier<List<String>> createList = @Unit ArrayList<@Unit String>::new;
    IntFunction<String[]> createArray = String @Unit []::new;
    Object length = (ToIntFunction<String>) @Unit(1) String::length;
    ToIntFunction<int[]> count = (int @Unit ... values) -> values.length;
    int @Unit [] @Unit [] grid = new @Unit int @Unit [2] @Unit [];
    System.out.println(createList.get() + " " + createArray.apply(3).length + " " + grid.length);
    System.out.println(count.applyAsInt(new int[4]) + getFirst(" a", " b"));
    System.out.println(length instanceof @Unit final ToIntFunction<@Unit ?> function);

    Unit unit = new Metre(7);
    Annotation annotation = unit;
    System.out.println(unit.value() + " " + annotation.annotationType().getSimpleName());
  }
}
