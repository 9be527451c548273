// A pattern's anchors and look-arounds see past a Scanner's token, line or horizon.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.Scanner;

public class ScannerBounds {
  public static void main(String[] arguments) {
    Show.values(new Scanner("a 10\nb").findInLine("\\d+$"),
                new Scanner("a 10").findInLine("\\d+$"));
    Show.values(new Scanner("ab,c").findWithinHorizon("\\w+(?=,)", 2),
                new Scanner("abc").findWithinHorizon("\\w+\\b", 2),
                new Scanner("abc").findWithinHorizon("\\w+", 2));
    Scanner words = new Scanner("one two");
    Show.values(words.hasNext("^\\w+"), words.hasNext("\\w+$"), words.next("\\w+(?= two)"),
                words.hasNext("^\\w+"), words.hasNext("(?<= )\\w+$"));
    Show.values(new Scanner("a1b22c").useDelimiter("(?<=\\d)(?=\\D)").tokens().toList(),
                new Scanner("all of\nit").useDelimiter("\\A").tokens().toList(),
                new Scanner("abc").useDelimiter("(?<=.)").tokens().toList());
  }
}
