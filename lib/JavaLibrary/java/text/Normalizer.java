package java.text;

import mincc.Chars;
import mincc.Symbol;

/** Converts text to the normalization forms of Unicode Standard Annex 15. */
public final class Normalizer {
  public enum Form { NFD, NFC, NFKD, NFKC }

  private Normalizer() {}

  public static String normalize(CharSequence source, Form form) {
    String text = source.toString();
    boolean isCompatibility = form.ordinal() >= Form.NFKD.ordinal();
    boolean isComposed = form == Form.NFC || form == Form.NFKC;
    for (int length = text.length();;) {
      char[] result = new char[length];
      length = normalize(text.getBackingArray(), text.length(), isCompatibility, isComposed, result,
                         length);
      if (length <= result.length)
        return Chars.toString(result, 0, length);
    }
  }

  public static boolean isNormalized(CharSequence source, Form form) {
    String text = source.toString();
    return normalize(text, form).equals(text);
  }

  @Symbol("mincc_java_normalize")
  private static native int normalize(char[] text, int length, boolean isCompatibility,
                                      boolean isComposed, char[] destination, int capacity);
}
