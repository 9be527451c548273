// StreamTokenizer, and StringTokenizer with delimiters that are surrogates.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.util.StringTokenizer;

public class Tokenizers {
  public static void main(String[] arguments) throws IOException {
    StreamTokenizer tokens =
        new StreamTokenizer(new StringReader("x1 = -2.5 + 'a\\tb' / comment\n7"));
    while (tokens.nextToken() != StreamTokenizer.TT_EOF)
      Show.values(tokens);
    Show.values(new StringTokenizer("a\uD83Db\uD83D\uDE01c", "\uD83D\uDE00\uDE01").countTokens());
  }
}
