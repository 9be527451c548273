package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Objects;

/** Decodes {@code application/x-www-form-urlencoded} text. */
public final class URLDecoder {
  private URLDecoder() {}

  @Deprecated
  public static String decode(String text) {
    return decode(text, Charset.defaultCharset());
  }

  public static String decode(String text, String charsetName) throws UnsupportedEncodingException {
    if (charsetName.isEmpty())
      throw new UnsupportedEncodingException("URLDecoder: empty string enc parameter");
    return decode(text, Charset.forEncodingName(charsetName));
  }

  public static String decode(String text, Charset charset) {
    Objects.requireNonNull(charset, "Charset");
    if (text.indexOf('%') < 0)
      return text.replace('+', ' ');
    StringBuilder out = new StringBuilder(text.length());
    byte[] bytes = new byte[text.length() / 3];
    for (int i = 0; i < text.length();) {
      int count = 0;
      for (; text.startsWith("%", i); i += 3) {
        byte value = parseEscape(text, i);
        bytes[count++] = value;
      }
      if (count > 0) {
        out.append(new String(bytes, 0, count, charset));
      } else {
        char c = text.charAt(i++);
        out.append(c == '+' ? ' ' : c);
      }
    }
    return out.toString();
  }

  private static byte parseEscape(String text, int index) {
    if (index + 2 >= text.length())
      throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
    try {
      return (byte)HexFormat.fromHexDigits(text, index + 1, index + 3);
    } catch (NumberFormatException failure) {
      throw new IllegalArgumentException(
          "URLDecoder: Illegal hex characters in escape (%) pattern - " + failure.getMessage());
    }
  }
}
