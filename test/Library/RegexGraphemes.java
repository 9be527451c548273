// \X matches one extended grapheme cluster.
// RUN: %run-configurations %s

import java.util.regex.*;

public class RegexGraphemes {
  /** Prints the length of each cluster in code points. */
  static void split(String name, int... codePoints) {
    Matcher matcher = Pattern.compile("\\X").matcher(new String(codePoints, 0, codePoints.length));
    System.out.print(name);
    while (matcher.find())
      System.out.print(" " + matcher.group().codePoints().count());
    System.out.println();
  }

  public static void main(String[] arguments) {
    split("controls", 'a', '\r', '\n', '\n', 0x301);
    split("marks", 'e', 0x301, 0x903, 0x600, '1');
    split("Hangul", 0x1100, 0x1161, 0x11A8, 0xAC00, 0x1161, 0xAC01, 0x1161);
    split("conjuncts", 0x915, 0x94D, 0x937, 0x915, 0x93C, 0x937);
    split("emoji", 0x1F469, 0x1F3FB, 0x200D, 0x1F4BB, 'a', 0x200D, 0x1F4BB);
    split("flags", 0x1F1EB, 0x1F1F7, 0x1F1EE, 0x1F1F9, 0x1F1E6);
  }
}
