// The fields, language tags, extensions and names of locales, and case mapping for a language.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.*;

public class LanguageTags {
  static void describe(Locale locale) {
    Show.values(locale, locale.toLanguageTag(), locale.hashCode(), locale.getScript(),
                locale.getVariant(), locale.getExtensionKeys(), locale.getUnicodeLocaleAttributes(),
                locale.getUnicodeLocaleType("ca"), locale.getExtension('x'),
                locale.stripExtensions().getDisplayName());
  }

  public static void main(String[] arguments) {
    for (String tag : ("en-us zh-hant-TW und-x-a x-lvariant-Win " +
                       "de-DE-1901-u-zzz-nu-latn-ca-a1b-c2d-x-Ab-lvariant-x "
                       + "i-klingon zh-yue-HK en--US en-a ja-JP-x-lvariant-JP iw es-419 " +
                         "en-b-cc-a-dd-b-ee en-US-POSIX 1")
                          .split(" ")) {
      describe(Locale.forLanguageTag(tag));
      Show.outcome(() -> new Locale.Builder().setLanguageTag(tag).build());
    }
    for (Locale locale :
         List.of(new Locale("EN", "gb"), Locale.of("no", "NO", "NY"), Locale.of("", "DE"),
                 Locale.of("", "", "abc"), Locale.of("de", "", "WIN_x y"),
                 Locale.of("th", "TH", "TH"), Locale.of("a-b"), Locale.CHINA)) {
      describe(locale);
      Show.outcome(() -> new Locale.Builder().setLocale(locale).build());
      Show.outcome(() -> locale.getISO3Language() + locale.getISO3Country());
    }
    Show.outcome(() -> new Locale.Builder().setRegion("usa"));
    Show.outcome(() -> new Locale.Builder().setExtension('a', "bb-c"));
    Show.outcome(() -> new Locale.Builder().setUnicodeLocaleKeyword("ca", "abc-d"));
    Show.values(new Locale.Builder()
                    .setLanguage("SR")
                    .setScript("cyrl")
                    .setExtension('t', "Ab")
                    .setUnicodeLocaleKeyword("NU", "")
                    .addUnicodeLocaleAttribute("Abc")
                    .build());
    Show.values(Locale.of("en", "US") == Locale.US, Locale.getISOCountries().length,
                Locale.getISOLanguages()[1], Locale.getAvailableLocales().length,
                Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA3).contains("DEU"));
    String text = "Ii\u0130\u0131 I\u0323\u0307 \u00CC J\u0301 i\u0307";
    for (String language : List.of("tr", "lt", "de")) {
      Locale.setDefault(Locale.of(language));
      Show.values(text.toLowerCase(), text.toUpperCase(), text.toLowerCase(Locale.ROOT));
    }
    Locale.setDefault(Locale.Category.FORMAT, Locale.UK);
    Show.values(Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT));
  }
}
