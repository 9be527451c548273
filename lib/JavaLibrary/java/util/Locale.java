package java.util;

import java.io.Serializable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mincc.CaseTailoring;
import mincc.Cold;
import mincc.FormatLocale;
import mincc.Internal;
import mincc.Support;

/** A language, with an optional script, country, variant and extensions, as in BCP 47. */
public final class Locale implements Cloneable, Serializable {
  public enum Category { DISPLAY, FORMAT }

  public enum IsoCountryCode {
    PART1_ALPHA2 {
      List<String> listCodes() { return CodeTable.listCodes(LocaleTables.ISO_COUNTRIES); }
    },
    PART1_ALPHA3 {
      List<String> listCodes() {
        List<String> codes = PART1_ALPHA2.listCodes();
        codes.replaceAll(code -> CodeTable.findValue(LocaleTables.ISO_COUNTRIES, code, null));
        return codes;
      }
    },
    PART3 {
      List<String> listCodes() { return CodeTable.listCodes(LocaleTables.FORMER_COUNTRIES); }
    };

    abstract List<String> listCodes();
  }

  public static final Locale ROOT = new Locale("", "", "", "", "");
  public static final Locale ENGLISH = new Locale("en", "", "", "", "");
  public static final Locale FRENCH = new Locale("fr", "", "", "", "");
  public static final Locale GERMAN = new Locale("de", "", "", "", "");
  public static final Locale ITALIAN = new Locale("it", "", "", "", "");
  public static final Locale JAPANESE = new Locale("ja", "", "", "", "");
  public static final Locale KOREAN = new Locale("ko", "", "", "", "");
  public static final Locale CHINESE = new Locale("zh", "", "", "", "");
  public static final Locale SIMPLIFIED_CHINESE = new Locale("zh", "", "CN", "", "");
  public static final Locale TRADITIONAL_CHINESE = new Locale("zh", "", "TW", "", "");
  public static final Locale FRANCE = new Locale("fr", "", "FR", "", "");
  public static final Locale GERMANY = new Locale("de", "", "DE", "", "");
  public static final Locale ITALY = new Locale("it", "", "IT", "", "");
  public static final Locale JAPAN = new Locale("ja", "", "JP", "", "");
  public static final Locale KOREA = new Locale("ko", "", "KR", "", "");
  public static final Locale UK = new Locale("en", "", "GB", "", "");
  public static final Locale US = new Locale("en", "", "US", "", "");
  public static final Locale CANADA = new Locale("en", "", "CA", "", "");
  public static final Locale CANADA_FRENCH = new Locale("fr", "", "CA", "", "");
  public static final Locale CHINA = SIMPLIFIED_CHINESE;
  public static final Locale PRC = SIMPLIFIED_CHINESE;
  public static final Locale TAIWAN = TRADITIONAL_CHINESE;

  public static final char PRIVATE_USE_EXTENSION = 'x';
  public static final char UNICODE_LOCALE_EXTENSION = 'u';

  private static volatile Locale defaultLocale = US;
  private static volatile Locale displayLocale = US;
  private static volatile Locale formatLocale = US;

  private final String language;
  private final String script;
  private final String country;
  private final String variant;

  /** In canonical form, such as {@code u-ca-japanese-x-abc}. */
  @Internal public final String extensions;

  /** Every argument must be in canonical form. */
  Locale(String language, String script, String country, String variant, String extensions) {
    this.language = language;
    this.script = script;
    this.country = country;
    this.variant = variant;
    this.extensions = extensions;
  }

  public Locale(String language, String country, String variant) {
    this(LanguageTag.normalizeLanguage(language), "", LanguageTag.toUpperCase(country),
         Objects.requireNonNull(variant),
         LanguageTag.getImplicitExtensions(language, country, variant));
  }

  public Locale(String language, String country) { this(language, country, ""); }

  public Locale(String language) { this(language, "", ""); }

  public static Locale of(String language, String country, String variant) {
    return new Locale(language, country, variant).findConstant();
  }

  public static Locale of(String language, String country) { return of(language, country, ""); }

  public static Locale of(String language) { return of(language, "", ""); }

  public static Locale forLanguageTag(String tag) {
    LanguageTag parts = new LanguageTag();
    parts.parse(tag);
    return parts.toLocale();
  }

  /** Both arguments must be in canonical form. */
  @Internal
  public Locale withSubtags(String script, String extensions) {
    return new Locale(language, script, country, variant, extensions).findConstant();
  }

  /** Returns the constant that equals this locale, or else this locale. */
  Locale findConstant() {
    Locale[] constants = {ROOT,    ENGLISH, FRENCH, GERMAN, ITALIAN,      JAPANESE, KOREAN,
                          CHINESE, CHINA,   TAIWAN, FRANCE, GERMANY,      ITALY,    JAPAN,
                          KOREA,   UK,      US,     CANADA, CANADA_FRENCH};
    for (Locale constant : constants)
      if (equals(constant))
        return constant;
    return this;
  }

  public static Locale getDefault() { return defaultLocale; }

  public static Locale getDefault(Category category) {
    return Objects.requireNonNull(category) == Category.FORMAT ? formatLocale : displayLocale;
  }

  public static synchronized void setDefault(Locale locale) {
    setDefault(Category.DISPLAY, locale);
    setDefault(Category.FORMAT, locale);
    defaultLocale = locale;
    CaseTailoring.current = CaseTailoring.of(locale);
  }

  public static synchronized void setDefault(Category category, Locale locale) {
    if (category == null)
      throw new NullPointerException("Category cannot be NULL");
    if (locale == null)
      throw new NullPointerException("Can't set default locale to NULL");
    if (category == Category.DISPLAY) {
      displayLocale = locale;
    } else {
      formatLocale = locale;
      FormatLocale.current = FormatLocale.of(locale);
    }
  }

  public static Locale[] getAvailableLocales() {
    ArrayList<Locale> locales = new ArrayList<Locale>();
    for (String tag : CodeTable.listCodes(LocaleTables.AVAILABLE_LOCALES)) {
      locales.add(forLanguageTag(tag));
      if (tag.equals("nn-NO")) // Two locales have this tag.
        locales.add(of("no", "NO", "NY"));
    }
    return locales.toArray(new Locale[0]);
  }

  public static Stream<Locale> availableLocales() { return Arrays.stream(getAvailableLocales()); }

  public static String[] getISOLanguages() {
    return CodeTable.listCodes(LocaleTables.ISO_LANGUAGES).toArray(new String[0]);
  }

  public static String[] getISOCountries() {
    return CodeTable.listCodes(LocaleTables.ISO_COUNTRIES).toArray(new String[0]);
  }

  public static Set<String> getISOCountries(IsoCountryCode type) {
    return Set.copyOf(type.listCodes());
  }

  public String getLanguage() { return language; }

  public String getScript() { return script; }

  public String getCountry() { return country; }

  public String getVariant() { return variant; }

  public String getISO3Language() throws MissingResourceException {
    return language.length() == 3
        ? language
        : findThreeLetterCode(LocaleTables.ISO_LANGUAGES, language, "language", "ShortLanguage");
  }

  public String getISO3Country() throws MissingResourceException {
    return findThreeLetterCode(LocaleTables.ISO_COUNTRIES, country, "country", "ShortCountry");
  }

  private String findThreeLetterCode(String table, String code, String kind, String key) {
    String result = code.isEmpty() ? "" : CodeTable.findValue(table, code, null);
    if (result == null)
      throw new MissingResourceException("Couldn't find 3-letter " + kind + " code for " + code,
                                         "FormatData_" + this, key);
    return result;
  }

  public boolean hasExtensions() { return !extensions.isEmpty(); }

  public Locale stripExtensions() { return hasExtensions() ? withSubtags(script, "") : this; }

  public String getExtension(char key) {
    if (!LanguageTag.isAlphanumeric(String.valueOf(key), 1, 1))
      throw new IllegalArgumentException("Ill-formed extension key: " + key);
    return parseExtensions().toMap().get(Character.toLowerCase(key));
  }

  public Set<Character> getExtensionKeys() {
    return Collections.unmodifiableSet(parseExtensions().toMap().keySet());
  }

  public Set<String> getUnicodeLocaleAttributes() {
    return Collections.unmodifiableSet(parseExtensions().attributes);
  }

  public Set<String> getUnicodeLocaleKeys() {
    return Collections.unmodifiableSet(parseExtensions().keywords.keySet());
  }

  public String getUnicodeLocaleType(String key) {
    if (!LanguageTag.isAlphanumeric(key, 2, 2))
      throw new IllegalArgumentException("Ill-formed Unicode locale key: " + key);
    return hasExtensions() ? parseExtensions().keywords.get(LanguageTag.toLowerCase(key)) : null;
  }

  LocaleExtensions parseExtensions() {
    LanguageTag parts = new LanguageTag();
    parts.parse("und-" + extensions);
    return parts.extensions;
  }

  public String toLanguageTag() { return LanguageTag.format(this); }

  public String getDisplayLanguage() { return getDisplayLanguage(displayLocale); }

  public String getDisplayLanguage(Locale inLocale) {
    return findDisplayName(LocaleTables.LANGUAGE_NAMES, language, inLocale);
  }

  public String getDisplayScript() { return getDisplayScript(displayLocale); }

  public String getDisplayScript(Locale inLocale) {
    return findDisplayName(LocaleTables.SCRIPT_NAMES, script, inLocale);
  }

  public String getDisplayCountry() { return getDisplayCountry(displayLocale); }

  public String getDisplayCountry(Locale inLocale) {
    return findDisplayName(LocaleTables.COUNTRY_NAMES, country, inLocale);
  }

  public String getDisplayVariant() { return getDisplayVariant(displayLocale); }

  public String getDisplayVariant(Locale inLocale) {
    if (variant.isEmpty())
      return "";
    StringJoiner names = new StringJoiner(", ");
    for (StringTokenizer codes = new StringTokenizer(variant, "_"); codes.hasMoreTokens();)
      names.add(findDisplayName(LocaleTables.VARIANT_NAMES, codes.nextToken(), inLocale));
    return names.toString();
  }

  public String getDisplayName() { return getDisplayName(displayLocale); }

  public String getDisplayName(Locale inLocale) {
    if (extensions.startsWith("u-") || extensions.contains("-u-"))
      Support.unsupported("the display name of a locale with a Unicode extension");
    String first = getDisplayLanguage(inLocale);
    if (first.isEmpty() && script.isEmpty() && country.isEmpty())
      return getDisplayVariant(inLocale);
    StringJoiner qualifiers = new StringJoiner(", ", " (", ")").setEmptyValue("");
    for (String name : new String[] {getDisplayScript(inLocale), getDisplayCountry(inLocale),
                                     getDisplayVariant(inLocale)}) {
      if (first.isEmpty())
        first = name;
      else if (!name.isEmpty())
        qualifiers.add(name);
    }
    return first + qualifiers;
  }

  private static String findDisplayName(String table, String code, Locale inLocale) {
    boolean isAmerican = inLocale.equals(US) || inLocale.equals(ENGLISH) || inLocale.equals(ROOT);
    if (!isAmerican && !code.isEmpty())
      Support.unsupported("display names in the locale " + inLocale);
    return CodeTable.findValue(table, code, code);
  }

  public Object clone() { return new Locale(language, script, country, variant, extensions); }

  public boolean equals(Object other) {
    return other == this || other instanceof Locale locale && language.equals(locale.language) &&
                                country.equals(locale.country) && script.equals(locale.script) &&
                                variant.equals(locale.variant) &&
                                extensions.equals(locale.extensions);
  }

  public int hashCode() {
    return (LanguageTag.toLowerCase(language + script + country) + variant).hashCode() ^
        extensions.hashCode();
  }

  @Cold
  public String toString() {
    if (language.isEmpty() && country.isEmpty())
      return "";
    String suffix = variant.isEmpty() ? "" : "_" + variant;
    if (!script.isEmpty())
      suffix += "_#" + script;
    if (hasExtensions())
      suffix += (script.isEmpty() ? "_#" : "_") + extensions;
    return country.isEmpty() && suffix.isEmpty() ? language : language + "_" + country + suffix;
  }

  /** Builds a locale from fields, each of which must be well-formed. */
  public static final class Builder {
    private LanguageTag parts = new LanguageTag();

    public Builder() {}

    public Builder setLocale(Locale locale) {
      boolean isNynorsk = LanguageTag.isLegacyNynorsk(locale);
      boolean dropsVariant =
          isNynorsk ||
          !LanguageTag.getImplicitExtensions(locale.language, locale.country, locale.variant)
               .isEmpty();
      parts = new Builder()
                  .setLanguage(isNynorsk ? "nn" : locale.language)
                  .setScript(locale.script)
                  .setRegion(locale.country)
                  .setVariant(dropsVariant ? "" : locale.variant)
                  .parts;
      parts.extensions = locale.parseExtensions();
      return this;
    }

    public Builder setLanguageTag(String tag) {
      LanguageTag parsed = new LanguageTag();
      IllformedLocaleException failure = parsed.parse(tag);
      if (failure != null)
        throw failure;
      parts = parsed;
      return this;
    }

    public Builder setLanguage(String language) {
      parts.language = checkField("language", language, LanguageTag::isLanguage);
      return this;
    }

    public Builder setScript(String script) {
      parts.script = checkField("script", script, LanguageTag::isScript);
      return this;
    }

    public Builder setRegion(String region) {
      parts.region = checkField("region", region, LanguageTag::isRegion);
      return this;
    }

    public Builder setVariant(String variant) {
      parts.variant = checkSubtags("variant", variant, LanguageTag::isVariant).replace('-', '_');
      return this;
    }

    public Builder setExtension(char key, String value) {
      if (!LanguageTag.isAlphanumeric(String.valueOf(key), 1, 1))
        throw new IllformedLocaleException("Ill-formed extension key: " + key, 0);
      char lowerKey = Character.toLowerCase(key);
      int minLength = lowerKey == PRIVATE_USE_EXTENSION ? 1 : 2;
      parts.extensions.set(
          lowerKey, checkSubtags("extension value", value,
                                 subtag -> LanguageTag.isAlphanumeric(subtag, minLength, 8)));
      return this;
    }

    public Builder setUnicodeLocaleKeyword(String key, String type) {
      if (!LanguageTag.isAlphanumeric(key, 2, 2))
        throw new IllformedLocaleException("Ill-formed Unicode locale keyword key: " + key, 0);
      if (type == null)
        parts.extensions.keywords.remove(LanguageTag.toLowerCase(key));
      else
        parts.extensions.keywords.put(LanguageTag.toLowerCase(key),
                                      LanguageTag.toLowerCase(checkSubtags(
                                          "Unicode locale keyword type", type,
                                          subtag -> LanguageTag.isAlphanumeric(subtag, 3, 8))));
      return this;
    }

    public Builder addUnicodeLocaleAttribute(String attribute) {
      parts.extensions.attributes.add(checkAttribute(attribute));
      return this;
    }

    public Builder removeUnicodeLocaleAttribute(String attribute) {
      parts.extensions.attributes.remove(checkAttribute(attribute));
      return this;
    }

    public Builder clear() {
      parts = new LanguageTag();
      return this;
    }

    public Builder clearExtensions() {
      parts.extensions = new LocaleExtensions();
      return this;
    }

    public Locale build() { return parts.toLocale(); }

    private static String checkAttribute(String attribute) {
      if (!LanguageTag.isAlphanumeric(attribute, 3, 8))
        throw new IllformedLocaleException("Ill-formed Unicode locale attribute: " + attribute, 0);
      return LanguageTag.toLowerCase(attribute);
    }

    private static String checkField(String name, String value, Predicate<String> isWellFormed) {
      if (value == null || value.isEmpty())
        return "";
      if (!isWellFormed.test(value))
        throw new IllformedLocaleException("Ill-formed " + name + ": " + value, 0);
      return value;
    }

    /** Returns {@code value} with hyphens between its subtags. */
    private static String checkSubtags(String name, String value, Predicate<String> isWellFormed) {
      if (value == null || value.isEmpty())
        return "";
      String result = value.replace('_', '-');
      int index = 0;
      for (String subtag : LanguageTag.splitSubtags(result, '-')) {
        if (!isWellFormed.test(subtag))
          throw new IllformedLocaleException("Ill-formed " + name + ": " +
                                                 (name.equals("extension value") ? subtag : value),
                                             index);
        index += subtag.length() + 1;
      }
      return result;
    }
  }
}
