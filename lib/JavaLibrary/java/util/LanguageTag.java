package java.util;

import mincc.Cold;

/** The fields of a locale under construction, and their syntax as a BCP 47 language tag. */
final class LanguageTag {
  /** The private-use subtag that precedes a variant that is not well-formed in BCP 47. */
  static final String VARIANT_PREFIX = "lvariant-";

  /** The grandfathered tags of RFC 5646 and their replacements, as a CodeTable. */
  private static final String LEGACY_TAGS =
      "|art-lojban=jbo|cel-gaulish=xtg-x-cel-gaulish|en-gb-oed=en-GB-x-oed|i-ami=ami|i-bnn=bnn"
      + "|i-default=en-x-i-default|i-enochian=und-x-i-enochian|i-hak=hak|i-klingon=tlh|i-lux=lb"
      + "|i-mingo=see-x-i-mingo|i-navajo=nv|i-pwn=pwn|i-tao=tao|i-tay=tay|i-tsu=tsu|no-bok=nb"
      + "|no-nyn=nn|sgn-be-fr=sfb|sgn-be-nl=vgt|sgn-ch-de=sgg|zh-guoyu=cmn|zh-hakka=hak"
      + "|zh-min=nan-x-zh-min|zh-min-nan=nan|zh-xiang=hsn|";

  String language = "";
  String script = "";
  String region = "";
  String variant = "";
  LocaleExtensions extensions = new LocaleExtensions();

  // The state of the parser: the subtags that remain, and the index of the first in the tag.
  private ArrayDeque<String> subtags;
  private int index;

  /** Sets the fields from the well-formed prefix of {@code tag}. Returns the error, or null. */
  IllformedLocaleException parse(String tag) {
    subtags = splitSubtags(CodeTable.findValue(LEGACY_TAGS, toLowerCase(tag), tag), '-');
    boolean hasLanguage = isLanguage(peekSubtag());
    if (hasLanguage)
      parseLanguageFields();
    String seenKeys = "";
    while (isAlphanumeric(peekSubtag(), 1, 1)) {
      char key = toLowerCase(peekSubtag()).charAt(0);
      boolean isPrivate = key == Locale.PRIVATE_USE_EXTENSION;
      if (!hasLanguage && !isPrivate)
        break;
      int keyIndex = index;
      String singleton = takeSubtag();
      String value = "";
      while (isAlphanumeric(peekSubtag(), isPrivate ? 1 : 2, 8))
        value = join(value, "-", takeSubtag());
      if (value.isEmpty())
        return new IllformedLocaleException(isPrivate ? "Incomplete privateuse"
                                                      : "Incomplete extension '" + singleton + "'",
                                            keyIndex);
      if (seenKeys.indexOf(key) < 0)
        extensions.set(key, value);
      seenKeys += key;
    }
    if (subtags.isEmpty())
      return null;
    return new IllformedLocaleException(
        peekSubtag().isEmpty() ? "Empty subtag" : "Invalid subtag: " + peekSubtag(), index);
  }

  /** language *3("-" extlang) ["-" script] ["-" region] *("-" variant) */
  private void parseLanguageFields() {
    language = takeSubtag();
    boolean allowsExtlang = language.length() <= 3;
    if (language.equals("und"))
      language = "";
    for (int i = 0; allowsExtlang && i < 3 && matches(peekSubtag(), 3, 3, true, false); i++) {
      String extlang = takeSubtag();
      if (i == 0)
        language = extlang;
    }
    if (isScript(peekSubtag()))
      script = takeSubtag();
    if (isRegion(peekSubtag()))
      region = takeSubtag();
    while (isVariant(peekSubtag()))
      variant = join(variant, "_", takeSubtag());
  }

  private String peekSubtag() { return subtags.isEmpty() ? "" : subtags.peek(); }

  private String takeSubtag() {
    index += subtags.peek().length() + 1;
    return subtags.poll();
  }

  Locale toLocale() {
    String fullVariant = join(variant, "_", extensions.getPrivateVariant());
    String text = extensions.toCanonicalText();
    if (text.isEmpty() && script.isEmpty())
      return Locale.of(language, region, fullVariant);
    String titleCaseScript =
        script.isEmpty() ? ""
                         : toUpperCase(script.substring(0, 1)) + toLowerCase(script.substring(1));
    return new Locale(normalizeLanguage(language), titleCaseScript, toUpperCase(region),
                      fullVariant, text);
  }

  /** Omits the fields of {@code locale} that are not well-formed. */
  static String format(Locale locale) {
    boolean isNynorsk = isLegacyNynorsk(locale);
    ArrayDeque<String> variants = splitSubtags(isNynorsk ? "" : locale.getVariant(), '_');
    String tag =
        join(locale.getScript(), "-", isRegion(locale.getCountry()) ? locale.getCountry() : "");
    while (!variants.isEmpty() && isVariant(variants.peek()))
      tag = join(tag, "-", variants.poll());
    tag = join(tag, "-", locale.extensions);
    String privateVariant = "";
    while (!variants.isEmpty() && isAlphanumeric(variants.peek(), 1, 8))
      privateVariant = join(privateVariant, "-", variants.poll());
    if (!privateVariant.isEmpty()) {
      boolean hasPrivateUse = ("-" + locale.extensions).contains("-x-");
      tag = join(tag, "-", (hasPrivateUse ? "" : "x-") + VARIANT_PREFIX + privateVariant);
    }
    if (isLanguage(locale.getLanguage()))
      return join(isNynorsk ? "nn" : locale.getLanguage(), "-", tag);
    return tag.startsWith("x-") ? tag : join("und", "-", tag);
  }

  static boolean isLegacyNynorsk(Locale locale) {
    return locale.getLanguage().equals("no") && locale.getCountry().equals("NO") &&
        locale.getVariant().equals("NY");
  }

  /** Two locales that are older than BCP 47 have an extension for their variant. */
  static String getImplicitExtensions(String language, String country, String variant) {
    if (variant.equals("JP") && language.equalsIgnoreCase("ja") && country.equalsIgnoreCase("JP"))
      return "u-ca-japanese";
    if (variant.equals("TH") && language.equalsIgnoreCase("th") && country.equalsIgnoreCase("TH"))
      return "u-nu-thai";
    return "";
  }

  /** Converts to lower case, and replaces the obsolete codes of ISO 639. */
  static String normalizeLanguage(String language) {
    String code = toLowerCase(language);
    return code.equals("iw") ? "he" : code.equals("ji") ? "yi" : code.equals("in") ? "id" : code;
  }

  static String toLowerCase(String text) { return changeAsciiCase(text, 'A', 'Z'); }

  static String toUpperCase(String text) { return changeAsciiCase(text, 'a', 'z'); }

  @Cold
  private static String changeAsciiCase(String text, char first, char last) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++)
      if (chars[i] >= first && chars[i] <= last)
        chars[i] ^= 'a' - 'A';
    return new String(chars);
  }

  /** Omits {@code separator} if either operand is empty. */
  static String join(String left, String separator, String right) {
    return left.isEmpty() || right.isEmpty() ? left + right : left + separator + right;
  }

  static ArrayDeque<String> splitSubtags(String text, char separator) {
    ArrayDeque<String> result = new ArrayDeque<String>();
    int begin = 0;
    for (int end; (end = text.indexOf(separator, begin)) >= 0; begin = end + 1)
      result.add(text.substring(begin, end));
    result.add(text.substring(begin));
    return result;
  }

  static boolean isLanguage(String subtag) { return matches(subtag, 2, 8, true, false); }

  static boolean isScript(String subtag) { return matches(subtag, 4, 4, true, false); }

  static boolean isRegion(String subtag) {
    return matches(subtag, 2, 2, true, false) || matches(subtag, 3, 3, false, true);
  }

  static boolean isVariant(String subtag) {
    return isAlphanumeric(subtag, 4, 8) && (subtag.length() > 4 || subtag.charAt(0) <= '9');
  }

  static boolean isAlphanumeric(String subtag, int minLength, int maxLength) {
    return matches(subtag, minLength, maxLength, true, true);
  }

  private static boolean matches(String subtag, int minLength, int maxLength, boolean allowsLetters,
                                 boolean allowsDigits) {
    for (char c : toLowerCase(subtag).toCharArray())
      if (!(allowsLetters && c >= 'a' && c <= 'z' || allowsDigits && c >= '0' && c <= '9'))
        return false;
    return subtag.length() >= minLength && subtag.length() <= maxLength;
  }
}
