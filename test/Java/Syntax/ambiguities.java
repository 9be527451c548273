// Constructs with a common prefix, and contextual keywords.
// RUN: %run-configurations %s
import java.util.*;
import java.util.function.*;

class Ambiguities {
  @interface Note {
    String[] value() default {"a", "b",};
    int level() default 1 + 1;
  }

  sealed interface Shape permits Square, Other { }
  record Square(int side) implements Shape { }
  static non-sealed class Other implements Shape { }
  record Pair<A, B>(A first, B second) { Pair { } }
  enum Colour { @Deprecated RED, GREEN { }, ; }
  enum Nothing { , }

  class Inner<T> { }

  static String both(boolean x, boolean y) { return x + " " + y; }
  static int rows()[] { return new int[] {1, 2, 3,}; }
  int receiver(Ambiguities this, int... rest) { return rest.length; }

  @Note(value = "main", level = 2)
  public static void main(String... args) {
    int a = 1, b = 2, c = 8, grid[][] = {{1}, {}, {,}};
    System.out.println(both(a < b, c > a) + " " + both(a < b, b < c >> a));
    System.out.println((a) - b + " " + (int) -b + " " + (Integer) (a) + " " + (a & b) + grid.length);
    System.out.println(rows()[1] + new int[] {4}[0] + new int[2][].length);

    Map<String, List<List<Integer>>> nested = new HashMap<>();
    Ambiguities.Inner<List<int[]>> inner = new Ambiguities().new Inner<>();
    Function<List<String>, Integer> size = List<String>::size;
    IntFunction<int[]> make = int[]::new;
    IntFunction<String[]> makeText = String[]::new;
    System.out.println(size.apply(Collections.<String>emptyList()) + make.apply(2).length
        + makeText.apply(3).length + nested.size() + new Ambiguities().receiver(1, 2));

    IntBinaryOperator bare = (x, _) -> x, typed = (final int x, int y) -> y, var = (var x, var y) -> x + y;
    Object cast = (Supplier<IntUnaryOperator>) () -> x -> x < 0 ? -x : x;
    IntSupplier chosen = a > b ? () -> 1 : () -> 2;
    System.out.println(bare.applyAsInt(1, 2) + typed.applyAsInt(1, 2) + var.applyAsInt(1, 2) + chosen.getAsInt());

    int record = 1, sealed = 2, non = 5, yield = 4, when = 5, permits = 6;
    record = non-sealed;
    yield++;
    yield += when + permits;
    System.out.println(record + " " + switch (a) { case 1: yield ++yield; default: yield (yield); });

    boolean open = true;
    Object pair = new Pair<>(new Square(3), Colour.GREEN);
    System.out.println(switch (pair) {
      case Pair(Square(var side), _) when side > 5 -> "big";
      case Pair<?, ?>(Square _, Colour colour) when (open) -> colour.name();
      case String _, Integer _ -> "plain";
      case null, default -> "other";
    });
    outer: for (int[] row : grid) for (;;) { a >>>= 1; continue outer; }
    System.out.println(pair instanceof final Pair<?, ?> p && p.first() instanceof Shape ? a : -1);
  }
}
