package java.util;

/** The locales whose bundles form the chain of a locale, from the most specific to the root. */
final class CandidateLocales {
  private CandidateLocales() {}

  static List<Locale> of(Locale locale) {
    String language = locale.getLanguage();
    if (language.equals("nn") || LanguageTag.isLegacyNynorsk(locale)) {
      List<Locale> result =
          listTruncations("nn", locale, language.equals("nn") ? locale.getVariant() : "");
      result.addAll(result.size() - 1,
                    List.of(Locale.of("no", "NO", "NY"), Locale.of("no", "NO"), Locale.of("no")));
      return result;
    }
    List<Locale> result = listTruncations(language, locale, locale.getVariant());
    // Each of the two codes of Bokmal is followed by the other.
    if (language.equals("no") || language.equals("nb")) {
      List<Locale> synonyms =
          listTruncations(language.equals("no") ? "nb" : "no", locale, locale.getVariant());
      for (int i = 0; i < synonyms.size() - 1; i++)
        result.add(2 * i + 1, synonyms.get(i));
    }
    return result;
  }

  private static List<Locale> listTruncations(String language, Locale locale, String variant) {
    String script = locale.getScript();
    String country = locale.getCountry();
    boolean isChinese = language.equals("zh");
    if (isChinese && script.isEmpty())
      script = CodeTable.findValue("|CN=Hans|SG=Hans|TW=Hant|HK=Hant|MO=Hant|", country, "");
    ArrayList<Locale> result = new ArrayList<Locale>();
    if (!script.isEmpty()) {
      addTruncations(result, language, script, country, variant);
      if (isChinese && country.isEmpty())
        country = CodeTable.findValue("|Hans=CN|Hant=TW|", script, "");
    }
    addTruncations(result, language, "", country, variant);
    if (!language.isEmpty())
      result.add(Locale.ROOT);
    return result;
  }

  private static void addTruncations(List<Locale> result, String language, String script,
                                     String country, String variant) {
    for (int end = variant.length(); end > 0; end = variant.lastIndexOf('_', end - 1))
      result.add(new Locale(language, script, country, variant.substring(0, end), ""));
    if (!country.isEmpty())
      result.add(new Locale(language, script, country, "", "").findConstant());
    result.add(new Locale(language, script, "", "", "").findConstant());
  }
}
