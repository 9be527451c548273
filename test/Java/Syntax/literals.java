// RUN: %run-configurations %s
class Literals {
  static void show(String text) {
    System.out.println("[" + text.replace('\n', '|').replace(' ', '.') + "]");
  }

  public static void main(String[] args) {
    System.out.println(-2147483648 + " " + 0xFFFF_FFFF + " " + 0_17 + " " + 0b1__01 + " " + 0);
    System.out.println(-9223372036854775808L + " " + 0x8000000000000000L + " " + 037777777777);
    System.out.println(1. + " " + .5f + " " + 1e3 + " " + 09.5 + " " + 0x1.8p1 + " " + 0x.1p4f + " " + 7d);
    System.out.println(1.4e-45f + " " + 4.9e-324 + " " + 0e-999 + " " + 1.00000017881393421514957253748434595763683319091796875001f);
    System.out.println((int) '\377' + " " + (int) '\s' + " " + "\1234\400".length() + " " + (int) '\uD800');

    int gr\u00F6\u00DFe = 1, 名前 = 2, $_ = 3, \uD835\uDC65 = 4;
    \u0069f (größe < 名前) System.out.println(größe + 名前 + $_ + 𝑥);
    System.out.println("\\u0041 \uuu0041 \u005cn".length() + " " + "😀\uD83D\uDE00\uDE00".length());
    // An escape can end a comment: \u000A System.out.println("seen");

    show("""
        one  
          two\s

        "three" \
        \"""\\
        """);
    show("""
          indented
        """);
    show("""
        last""");
  }
}
