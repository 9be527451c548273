// Marks, and the data, pushback, line-number, array and sequence streams.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.util.HexFormat;

public class StreamFilters {
  static InputStream openBytes(String text) { return new ByteArrayInputStream(text.getBytes()); }

  static String readAfterReset(int readLimit) throws IOException {
    InputStream in = new BufferedInputStream(openBytes("abcdefghijkl"), 2);
    in.read();
    in.mark(readLimit);
    in.skipNBytes(5);
    in.reset();
    return new String(in.readAllBytes());
  }

  static String readCharsAfterReset(int readLimit) throws IOException {
    Reader in = new BufferedReader(new StringReader("abcdefghijkl"), 2);
    in.read();
    in.mark(readLimit);
    in.skip(5);
    in.reset();
    return in.readAllAsString();
  }

  static void testData() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes, 12));
    out.writeShort(-2);
    out.writeLong(1L << 40);
    out.writeFloat(1.5f);
    out.writeUTF("\0\u00E9\uD83D\uDE00");
    out.writeBytes("a\rb");
    out.flush();
    Show.values(out.size(), HexFormat.of().formatHex(bytes.toByteArray()));
    DataInput in = new DataInputStream(
        new BufferedInputStream(new ByteArrayInputStream(bytes.toByteArray()), 12));
    Show.values(in.readUnsignedShort(), in.readLong(), in.readFloat(), in.readUTF().hashCode(),
                in.readLine(), in.readByte());
    Show.outcome(in::readChar);
    for (String malformed : "000180 0002c041 0003e04141 0002e080".split(" "))
      Show.outcome(
          ()
              -> new DataInputStream(new ByteArrayInputStream(HexFormat.of().parseHex(malformed)))
                     .readUTF());
    Show.outcome(() -> {
      out.writeUTF("\u00E9".repeat(40_000));
      return null;
    });
  }

  static void testPushback() throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(
        new SequenceInputStream(openBytes("ab"),
                                new SequenceInputStream(openBytes(""), openBytes("c"))),
        2);
    bytes.unread("xy".getBytes());
    Show.outcome(() -> {
      bytes.unread('z');
      return null;
    });
    Show.values(bytes.available(), bytes.skip(1), new String(bytes.readAllBytes()));
    PushbackReader chars = new PushbackReader(new CharArrayReader("abcd".toCharArray(), 1, 2));
    chars.unread('x');
    CharArrayWriter copy = new CharArrayWriter(0);
    Show.values(chars.transferTo(copy), copy.append("123", 1, 2));
    chars.close();
    Show.outcome(chars::read);
  }

  static void testLineNumbers() throws IOException {
    LineNumberReader in = new LineNumberReader(Reader.of("a\r\nb\rc\n\nd"));
    Show.values(in.read(), in.read(), in.getLineNumber());
    in.mark(10);
    Show.values(in.readLine(), in.getLineNumber(), in.skip(3), in.getLineNumber());
    in.reset();
    Show.values(in.getLineNumber(), in.readAllLines(), in.getLineNumber());
  }

  public static void main(String[] arguments) throws IOException {
    for (int readLimit : new int[] {-1, 2, 5, 100}) {
      Show.outcome(() -> readAfterReset(readLimit));
      Show.outcome(() -> readCharsAfterReset(readLimit));
    }
    Show.outcome(() -> new DataInputStream(openBytes("")).transferTo(null));
    testData();
    testPushback();
    testLineNumbers();
    System.in.mark(4);
    int first = System.in.read();
    System.in.reset();
    Show.values(first, new String(System.in.readAllBytes()));
  }
}
