// Regular expressions: splitting, groups, replacement and syntax errors.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class RegularExpressions {
  public static void main(String[] arguments) {
    for (String[] parts :
         new String[][] {"a,,b,,".split(","), " a  b".split("\\s+"), "abc".split(""),
                         "a:b:c".split(":", 2), "a.b".split("."), "aBcD".split("(?=[A-Z])"),
                         ",a,".split(",", -1), "a|b".split("|"), "".split(","), ",".split(","),
                         "a]b".split("]"), "a$".split("$"), "1 2 3 4 5 6 7 8 9 10".split(" ", 9)})
      Show.values(parts.length, Arrays.toString(parts));
    Matcher date =
        Pattern.compile("(?<year>\\d{4})-(\\d\\d?)(-\\d+)?").matcher("2024-5 and 1999-12-31");
    while (date.find())
      Show.values(date.start(), date.end(), date.group("year"), date.group(2), date.group(3));
    Show.values(date.replaceAll("$2/${year}\\$"),
                date.replaceAll(match -> "" + match.group().length()));
    Show.values("<a><b>".replaceFirst("<.+?>", ""), "aaa".matches("a*+a"),
                "abab".matches("(ab)\\1"), "AB".matches("(?i)ab"));
    Show.values("one two".replaceAll("\\b(\\w)", "[$1]"),
                "x1y22".replaceAll("(?<=[a-z&&[^x]])\\d+", "#"));
    Show.values("a\nb".replaceAll("(?m)^", ">"), "\u00E9!".replaceAll("\\p{L}", "L"),
                "1+1".replaceAll(Pattern.quote("+"), "-"));
    Show.values("a".repeat(200000).matches("[ab]*"), "(a*)*".matches("\\Q(a*)*\\E"),
                "aab".matches("(a*)*b"));
    for (String invalid : new String[] {"*", "(a", "a)", "[a", "[z-a]", "a{2,1}", "\\y"})
      Show.outcome(() -> Pattern.compile(invalid));
    Show.outcome(() -> date.reset().group());
    Show.outcome(() -> "a".replaceAll("a", "$1"));
  }
}
