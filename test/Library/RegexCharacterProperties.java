// Named character classes beyond ASCII, and names that are syntax errors.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.regex.*;

public class RegexCharacterProperties {
  public static void main(String[] arguments) {
    String input = "a\u00E9\t\u00A0\u0085\uFF21\u0378";
    for (String name : "Graph Print Blank Cntrl XDigit LD L1 all IsAssigned".split(" "))
      Show.values(name, Pattern.compile("(?U)\\p{" + name + "}")
                            .matcher(input)
                            .results()
                            .map(MatchResult::start)
                            .toList());
    for (String regex : new String[] {"\\p{Vowel}", "\\Nx", "\\N{DIGIT"})
      Show.outcome(() -> Pattern.compile(regex));
  }
}
