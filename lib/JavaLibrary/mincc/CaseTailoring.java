package mincc;

import java.util.Locale;

/**
 * The language-specific rules of Unicode's SpecialCasing.txt, which are applied before the general
 * case mapping. Their code is reachable only in a program that passes or sets a locale.
 */
public abstract class CaseTailoring {
  private static final char DOT_ABOVE = '\u0307';

  /** The rules of the default locale. Null stands for none. */
  public static volatile CaseTailoring current;

  public static CaseTailoring of(Locale locale) {
    String language = locale.getLanguage();
    if (language.equals("tr") || language.equals("az"))
      return new Turkic();
    return language.equals("lt") ? new Lithuanian() : null;
  }

  public static String apply(CaseTailoring rules, String text, boolean upper) {
    return rules == null ? text : rules.replaceLetters(text, upper);
  }

  abstract String replaceLetters(String text, boolean upper);

  /**
   * Returns the nearest character before or after {@code index} whose combining class is 0 or 230
   * (above), or NUL if there is none.
   */
  @Cold
  private static char findBaseOrMarkAbove(String text, int index, int step) {
    for (int i = index + step; i >= 0 && i < text.length(); i += step) {
      char c = text.charAt(i);
      if (c < 0x300 || c > 0x36F || c == 0x34F || isMarkAbove(c))
        return c;
    }
    return 0;
  }

  /** Covers the block Combining Diacritical Marks. */
  @Cold
  private static boolean isMarkAbove(char c) {
    return c >= 0x300 && c <= 0x314 || c >= 0x33D && c <= 0x344 || c >= 0x363 && c <= 0x36F ||
        "\u0346\u034A\u034B\u034C\u0350\u0351\u0352\u0357\u035B".indexOf(c) >= 0;
  }

  private static final class Turkic extends CaseTailoring {
    @Cold
    String replaceLetters(String text, boolean upper) {
      if (upper)
        return text.replace('i', '\u0130');
      StringBuilder result = new StringBuilder();
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        if (c == 'I' && findBaseOrMarkAbove(text, i, 1) != DOT_ABOVE)
          result.append('\u0131');
        else if (c != DOT_ABOVE || findBaseOrMarkAbove(text, i, -1) != 'I')
          result.append(c == '\u0130' ? 'i' : c);
      }
      return result.toString();
    }
  }

  private static final class Lithuanian extends CaseTailoring {
    private static final String SOFT_DOTTED = "ij\u012F\u0268\u0456\u0458\u1D62\u1E2D\u1ECB\u2071";

    @Cold
    String replaceLetters(String text, boolean upper) {
      StringBuilder result = new StringBuilder();
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        int accent = upper ? -1 : "\u00CC\u00CD\u0128".indexOf(c);
        if (accent >= 0)
          result.append('i').append(DOT_ABOVE).append("\u0300\u0301\u0303".charAt(accent));
        else if (!upper && "IJ\u012E".indexOf(c) >= 0 &&
                 isMarkAbove(findBaseOrMarkAbove(text, i, 1)))
          result.append(c).append(DOT_ABOVE);
        else if (!upper || c != DOT_ABOVE ||
                 SOFT_DOTTED.indexOf(findBaseOrMarkAbove(text, i, -1)) < 0)
          result.append(c);
      }
      return result.toString();
    }
  }
}
