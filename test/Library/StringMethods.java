// Searching, comparing and deriving strings, and when the result is the string itself.
// RUN: %run-configurations %s %S/Inputs/Show.java

public class StringMethods {
  public static void main(String[] arguments) {
    String text = "Hello, wide world";
    Show.values(text.length(), text.charAt(4), text.indexOf('o', 5), text.lastIndexOf("wor"),
                text.indexOf(""));
    Show.values(text.substring(7, 11), text.toUpperCase(), text.replace("l", "LL"),
                "abc".replace("", "-"));
    Show.values("apple".compareTo("apply"), "a".compareTo("abc"), "Zed".compareToIgnoreCase("abe"));
    Show.values(text.startsWith("wide", 7), text.endsWith("ld"),
                text.regionMatches(true, 0, "HELP", 0, 3));
    Show.values(" \t x \n".trim(), "\u2003x\u2003".strip(), "  ".isBlank(), "ab".repeat(3),
                text.hashCode());
    Show.values(String.join("/", "a", null, "c"), "  a\n   b\n  c".stripIndent(),
                "a\r\nb".indent(1));
    Show.values(text.substring(0) == text, text.trim() == text, text.substring(3, 3) == "");
    Show.values(new String(text) == text, new String(new char[] {'a', 'b', 'c'}, 1, 2),
                "a\nb\n".lines().count());
    Show.outcome(() -> text.charAt(17));
    Show.outcome(() -> text.substring(5, 2));
    Show.outcome(() -> text.repeat(-1));
  }
}
