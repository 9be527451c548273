package java.nio.charset;

import static mincc.Encoding.LITTLE_ENDIAN;
import static mincc.Encoding.OBEYS_MARK;
import static mincc.Encoding.SKIPS_MARK;
import static mincc.Encoding.WRITES_MARK;

import mincc.Encoding;

/** The charsets that every Java platform has. */
public final class StandardCharsets {
  public static final Charset US_ASCII = new BuiltinCharset("US-ASCII", Encoding.US_ASCII);
  public static final Charset ISO_8859_1 = new BuiltinCharset("ISO-8859-1", Encoding.ISO_8859_1);
  public static final Charset UTF_8 = new BuiltinCharset("UTF-8", Encoding.UTF_8);
  public static final Charset UTF_16BE = new BuiltinCharset("UTF-16BE", Encoding.UTF_16);
  public static final Charset UTF_16LE =
      new BuiltinCharset("UTF-16LE", Encoding.UTF_16 | LITTLE_ENDIAN);
  public static final Charset UTF_16 =
      new BuiltinCharset("UTF-16", Encoding.UTF_16 | WRITES_MARK | SKIPS_MARK | OBEYS_MARK);
  public static final Charset UTF_32BE =
      new BuiltinCharset("UTF-32BE", Encoding.UTF_32 | SKIPS_MARK);
  public static final Charset UTF_32LE =
      new BuiltinCharset("UTF-32LE", Encoding.UTF_32 | LITTLE_ENDIAN | SKIPS_MARK);
  public static final Charset UTF_32 =
      new BuiltinCharset("UTF-32", Encoding.UTF_32 | SKIPS_MARK | OBEYS_MARK);

  private StandardCharsets() {}
}
