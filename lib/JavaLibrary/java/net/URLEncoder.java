package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Objects;

/** Encodes text as {@code application/x-www-form-urlencoded}. */
public final class URLEncoder {
  private URLEncoder() {}

  @Deprecated
  public static String encode(String text) {
    return encode(text, Charset.defaultCharset());
  }

  public static String encode(String text, String charsetName) throws UnsupportedEncodingException {
    return encode(text,
                  Charset.forEncodingName(Objects.requireNonNull(charsetName, "charsetName")));
  }

  public static String encode(String text, Charset charset) {
    Objects.requireNonNull(charset, "charset");
    StringBuilder out = new StringBuilder(text.length());
    for (int start = 0, end; start < text.length(); start = end) {
      char c = text.charAt(start);
      end = start + 1;
      if (!needsEscape(c)) {
        out.append(c == ' ' ? '+' : c);
        continue;
      }
      while (end < text.length() && needsEscape(text.charAt(end)))
        end++;
      PercentEncoding.appendEscapes(out, text.substring(start, end).getBytes(charset));
    }
    String encoded = out.toString();
    return encoded.equals(text) ? text : encoded;
  }

  private static boolean needsEscape(char c) { return !PercentEncoding.isInSet(c, " -_.*"); }
}
