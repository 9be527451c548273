// RUN: %run-configurations %s
public class Interning {
  enum Color { RED }

  static final String CONSTANT = "con" + "stant" + 1;

  static String copy(String text) { return new String(text.toCharArray()); }

  public static void main(String[] args) {
    for (String literal : new String[] {"", "a", "ab", "b", "\uffff", "\u0100", "a\0", CONSTANT})
      System.out.print((copy(literal).intern() == literal) + " ");
    System.out.println(copy("RED").intern() == Color.RED.name());

    String computed = "computed" + args.length;
    System.out.println(computed.intern() == computed);
    String padding = "x".repeat(2000);
    for (int i = 0; i < 2000; i++)
      (padding + i).intern();
    var dropped = new java.lang.ref.WeakReference<>(("dropped" + args.length).intern());
    for (int i = 0; i < 100; i++)
      (padding + i).intern();
    System.gc();
    System.out.println(dropped.get());
    System.out.println(copy(computed).intern() == computed);
    System.out.println(copy("ab").intern() == "ab");
  }
}
