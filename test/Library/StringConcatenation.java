// Concatenations that are nested, that throw, and that outgrow their buffer.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class StringConcatenation {
  public static void main(String[] arguments) {
    Object nested = new Object() {
      public String toString() { return "<" + 1 + ">"; }
    };
    Show.values(1 + "a" + nested + 'c' + nested + null + 2L + 0.5);
    Show.outcome(() -> "a" + 1 + 1 / arguments.length);
    String grown = "";
    for (int i = 0; i < 300; i++)
      grown = i + grown + "x".repeat(i);
    Show.values(grown.length(), grown.hashCode());
  }
}
