// Null, empty and out-of-range arguments, and calls on closed objects.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.nio.CharBuffer;
import java.text.DecimalFormat;
import java.util.*;

public class ArgumentChecks {
  /** Prints an action's result, or only the class of its exception. */
  static void show(Show.Action action) {
    try {
      Show.values(action.run());
    } catch (Exception thrown) {
      Show.values(thrown.getClass().getName());
    }
  }

  static <T extends Closeable> T getClosed(T stream) throws IOException {
    stream.close();
    return stream;
  }

  public static void main(String[] arguments) {
    show(() -> Objects.toIdentityString(null));
    show(() -> Objects.checkFromIndexSize(1, 2, Integer.MIN_VALUE));
    show(() -> "a".getBytes((String)null));
    show(() -> new StringBuilder().insert(1, "ab", 1, 5));
    show(() -> CharBuffer.allocate(4).append("ab", 1, 5));
    show(() -> new MissingFormatWidthException(null));
    show(() -> String.format("%0$s", 1));
    show(() -> new Scanner("").hasNext((java.util.regex.Pattern)null));
    show(() -> new StringTokenizer("", null).hasMoreTokens());
    show(() -> new GregorianCalendar().get(17));
    show(() -> getClosed(new BufferedReader(new StringReader(""))).read(new char[0]));
    show(() -> getClosed(new PrintStream(new ByteArrayOutputStream())).printf("%").checkError());
    DecimalFormat wide = new DecimalFormat("0");
    wide.setMinimumFractionDigits(Integer.MAX_VALUE);
    show(() -> wide.format(1.5).length());
  }
}
