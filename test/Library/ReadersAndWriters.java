// Readers and writers over the standard streams and memory, and output that is never flushed.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.util.StringJoiner;
import java.util.StringTokenizer;

public class ReadersAndWriters {
  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in), 4);
    for (String line; (line = in.readLine()) != null;) {
      StringTokenizer words = new StringTokenizer(line);
      StringJoiner joined = new StringJoiner("|", words.countTokens() + "[", "]");
      while (words.hasMoreTokens())
        joined.add(words.nextToken());
      Show.values(joined);
    }
    in.close();
    Show.outcome(() -> in.read());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new PrintStream(bytes).printf("\u00E9%d", 12).print('!');
    Show.values(bytes,
                new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())).readInt());
    StringWriter text = new StringWriter();
    new PrintWriter(text).append("in memory").println(1.5);
    PrintWriter out = new PrintWriter(System.out);
    out.print(text);
    System.out.println("before the flush");
    out.flush();
    out.println("never flushed");
  }
}
