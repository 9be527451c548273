// Encoding and decoding in each charset, charset names, and unpaired surrogates.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.*;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.TreeSet;

public class Charsets {
  static String roundTrip(String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Writer writer = new OutputStreamWriter(bytes, name)) {
      writer.append("a\uD83D").append("\uDE00\uD800");
    }
    InputStream slow = new ByteArrayInputStream(bytes.toByteArray()) {
      public int read(byte[] destination, int offset, int count) {
        return super.read(destination, offset, 1);
      }
    };
    String text = new BufferedReader(new InputStreamReader(slow, name)).readLine();
    return HexFormat.of().formatHex(bytes.toByteArray()) + " " + text.chars().boxed().toList();
  }

  static void testCoders() {
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(new byte[] {'a', -30, -126, 'b', -16, -97}).asReadOnlyBuffer();
    CharBuffer out = CharBuffer.allocate(8);
    Show.values(decoder.decode(in, out, false), in.position());
    Show.outcome(() -> decoder.flush(out));
    decoder.onMalformedInput(CodingErrorAction.REPLACE).replaceWith("*");
    Show.values(decoder.decode(in, out, false), decoder.decode(in, out, true), out.flip());

    Charset cyrillic = Charset.forName("koi8_r");
    CharsetEncoder encoder = cyrillic.newEncoder();
    Show.values(
        new TreeSet<>(cyrillic.aliases()), new InputStreamReader(System.in, cyrillic).getEncoding(),
        encoder.canEncode('\u0416'), encoder.canEncode("\u00E9"), cyrillic.encode("\u0416").get());
    Show.outcome(() -> encoder.encode(CharBuffer.wrap("\uD83D\uDE00")));
    Show.outcome(() -> encoder.replaceWith(new byte[2]));
    Show.outcome(()
                     -> new InputStreamReader(new ByteArrayInputStream(new byte[] {-127}),
                                              Charset.forName("windows-1252").newDecoder())
                            .read());
    Show.values(Charset.availableCharsets().get("iso-8859-15"), Charset.isSupported("nonesuch"));
  }

  /** Decodes each byte to the next character. */
  static class Successor extends Charset {
    Successor() { super("x-successor", null); }

    public boolean contains(Charset other) { return false; }

    public CharsetEncoder newEncoder() { throw new UnsupportedOperationException(); }

    public CharsetDecoder newDecoder() {
      return new CharsetDecoder(this, 0.25f, 1) {
        protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
          while (in.hasRemaining() && out.hasRemaining())
            out.put((char)(in.get() + 1));
          return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
        }
      };
    }
  }

  static void testSubclass() {
    byte[] bytes = "HAL".getBytes();
    Show.values(new String(bytes, new Successor()), new Successor().isRegistered());
    Show.outcome(()
                     -> new InputStreamReader(new ByteArrayInputStream(bytes), new Successor())
                            .readAllAsString());
  }

  public static void main(String[] arguments) {
    testCoders();
    for (String name : "SJIS EUC-JP GBK Big5 EUC-KR".split(" ")) {
      byte[] bytes = "a\u65E5\u4E02\u00A5".getBytes(Charset.forName(name));
      String truncated = new String(bytes, 0, bytes.length - 2, Charset.forName(name));
      Show.values(HexFormat.of().formatHex(bytes), truncated.chars().boxed().toList());
    }
    testSubclass();
    String names = "utf8 UTF-16 UTF-16BE UTF-16LE UnicodeLittle UTF-32 UTF-32LE-BOM l1 cp1252 "
                   + "IBM037 nonesuch a?b";
    for (String name : names.split(" ")) {
      Show.outcome(() -> Charset.forName(name));
      Show.outcome(() -> roundTrip(name));
    }
    Show.outcome(() -> new String(new byte[] {-1, -2, 'A', 0, 'B'}, "UTF-16").chars().sum());
    Show.outcome(() -> Charset.forName("nonesuch", Charset.defaultCharset()));

    String text = "\u00E9\u20AC\uD83D\uDE00";
    Show.values(Arrays.toString(text.getBytes()),
                Arrays.toString(text.getBytes(StandardCharsets.ISO_8859_1)));
    Show.values(new String(text.getBytes()).equals(text),
                new String(new byte[] {65, -30, -126, 66, -1}));
    for (char unit : text.toCharArray())
      System.out.print(unit);
    System.out.println("\uD83Dx\uDE00");
  }
}
