// The contents and capacity of StringBuilder and StringBuffer.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class StringBuilders {
  public static void main(String[] arguments) {
    StringBuilder builder =
        new StringBuilder("abc").append(1).append('x').append(2.5f).append((Object)null);
    Show.values(builder, builder.length(), builder.capacity(), builder.indexOf("x2"));
    builder.insert(0, true).deleteCharAt(1).replace(2, 5, "--").delete(9, 99).setCharAt(0, 'T');
    Show.values(builder, builder.substring(3), new StringBuffer("a\uD83D\uDE00b").reverse());
    builder.setLength(2);
    Show.values(builder.repeat("ab", 9).capacity(), builder.compareTo(new StringBuilder("Tu")));
    Show.outcome(() -> builder.insert(99, "x"));
  }
}
