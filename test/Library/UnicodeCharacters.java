// Character classes and case conversion beyond ASCII.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class UnicodeCharacters {
  public static void main(String[] arguments) {
    for (int c : "aZ5_ \u00E9\u00A0\u0663\u2167\u4E2D\uD801\uDC00".codePoints().toArray())
      Show.values(Character.getType(c), Character.isLetter(c), Character.isDigit(c),
                  Character.isWhitespace(c), Character.isUpperCase(c), Character.toLowerCase(c),
                  Character.getNumericValue(c));
    Show.values("stra\u00DFe".toUpperCase(), "\u039F\u0394\u039F\u03A3 \u03A3".toLowerCase(),
                "\u00C9".equalsIgnoreCase("\u00E9"));
  }
}
