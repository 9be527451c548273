// Patterns that match their input in exponentially many ways. Without memoisation of failed
// iterations this test does not terminate; with memoisation in the wrong loops it misses matches.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.regex.*;

public class RegexBacktracking {
  static void find(String regex, String input) {
    Matcher matcher = Pattern.compile(regex).matcher(input);
    Show.values(regex, matcher.find() ? matcher.start() + " " + matcher.group(1) : "no match");
  }

  public static void main(String[] arguments) {
    String letters = "a".repeat(90);
    find("^(\\w+\\s?)*$", "one two " + letters + "!");
    find("(a|aa)+b", letters + " aab");
    find("(a*)*b", letters);
    find("(?=(a+a+){2,}b)", letters);

    // The outcome of these iterations depends on more than their position.
    find("^(a|ab)(?:b?c)*\\1$", "abcab");
    find("^(?:(a|aa)+?b?){3}$", "aabab");
    find("^(a|aa){1,2}b", "aaaab");
    find("^(aa|a){4,}b", "aaaab");
  }
}
