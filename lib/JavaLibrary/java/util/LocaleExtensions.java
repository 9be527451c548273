package java.util;

/** The extensions of a language tag, in lower case except for the private-use one. */
final class LocaleExtensions {
  // The two parts of the Unicode extension.
  final TreeSet<String> attributes = new TreeSet<String>();
  final TreeMap<String, String> keywords = new TreeMap<String, String>();

  private final TreeMap<Character, String> others = new TreeMap<Character, String>();
  String privateUse = "";

  /** Replaces an extension. An empty {@code value} removes it. */
  void set(char key, String value) {
    if (key == Locale.PRIVATE_USE_EXTENSION)
      privateUse = value;
    else if (key == Locale.UNICODE_LOCALE_EXTENSION)
      setUnicodeExtension(LanguageTag.toLowerCase(value));
    else if (value.isEmpty())
      others.remove(key);
    else
      others.put(key, LanguageTag.toLowerCase(value));
  }

  /** Of two keywords with one key, the first counts. */
  private void setUnicodeExtension(String value) {
    attributes.clear();
    keywords.clear();
    String key = null;
    for (String subtag : LanguageTag.splitSubtags(value, '-')) {
      if (subtag.length() == 2)
        key = keywords.putIfAbsent(subtag, "") == null ? subtag : null;
      else if (key != null)
        keywords.put(key, LanguageTag.join(keywords.get(key), "-", subtag));
      else if (keywords.isEmpty() && !subtag.isEmpty())
        attributes.add(subtag);
    }
  }

  /** The index in the private-use extension of the subtag that introduces a variant, or -1. */
  private int findVariantPrefix() {
    return ("-" + LanguageTag.toLowerCase(privateUse)).indexOf("-" + LanguageTag.VARIANT_PREFIX);
  }

  /** Returns the variant that the private-use extension encodes, which may be empty. */
  String getPrivateVariant() {
    int index = findVariantPrefix();
    return index < 0
        ? ""
        : privateUse.substring(index + LanguageTag.VARIANT_PREFIX.length()).replace('-', '_');
  }

  TreeMap<Character, String> toMap() {
    TreeMap<Character, String> result = new TreeMap<Character, String>(others);
    String unicode = String.join("-", attributes);
    for (Map.Entry<String, String> keyword : keywords.entrySet())
      unicode = LanguageTag.join(unicode, "-",
                                 LanguageTag.join(keyword.getKey(), "-", keyword.getValue()));
    if (!unicode.isEmpty())
      result.put(Locale.UNICODE_LOCALE_EXTENSION, unicode);
    int index = findVariantPrefix();
    String subtags = index < 0 ? privateUse : privateUse.substring(0, Math.max(index - 1, 0));
    if (!subtags.isEmpty())
      result.put(Locale.PRIVATE_USE_EXTENSION, LanguageTag.toLowerCase(subtags));
    return result;
  }

  /** The canonical form: in the order of the keys, but with the private-use extension last. */
  String toCanonicalText() {
    TreeMap<Character, String> extensions = toMap();
    String last = extensions.remove(Locale.PRIVATE_USE_EXTENSION);
    String result = "";
    for (Map.Entry<Character, String> extension : extensions.entrySet())
      result = LanguageTag.join(result, "-", extension.getKey() + "-" + extension.getValue());
    return last == null ? result : LanguageTag.join(result, "-", "x-" + last);
  }
}
