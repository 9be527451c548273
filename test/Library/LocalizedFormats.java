// Numbers, currencies, dates and messages in several locales.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.text.*;
import java.util.*;

public class LocalizedFormats {
  static final Date SAMPLE = new Date(1_600_000_000_000L);

  static void checkLocales() throws ParseException {
    for (String tag : List.of("de-DE", "fr-FR", "pt-BR", "en-IN", "de-CH", "ja-JP", "ru", "xx")) {
      Locale locale = Locale.forLanguageTag(tag);
      NumberFormat numbers = NumberFormat.getInstance(locale);
      Show.values(numbers.format(-1234567.891), numbers.parse(numbers.format(1234.5)),
                  NumberFormat.getCurrencyInstance(locale).format(1234.5),
                  NumberFormat.getPercentInstance(locale).format(0.25),
                  String.format(locale, "%,.2f", 1234.5));
      Show.values(DateFormat.getDateInstance(DateFormat.FULL, locale).format(SAMPLE),
                  String.format(locale, "%tb", SAMPLE),
                  Calendar.getInstance(locale).getFirstDayOfWeek());
    }
    Show.values(String.format(Locale.forLanguageTag("ar-EG"), "%,08d %x", 1234, 1234));
    Currency dollar = Currency.getInstance(Locale.US);
    Show.values(dollar.getSymbol(Locale.UK), dollar.getNumericCode(), dollar.getDisplayName());
  }

  static void checkDecimalPatterns() {
    DecimalFormat format =
        new DecimalFormat("'#'#,##0.0%;(#)", new DecimalFormatSymbols(Locale.GERMANY));
    Show.values(format.toPattern(), format.toLocalizedPattern(), format.getMultiplier());
    AttributedCharacterIterator text = format.formatToCharacterIterator(12.345);
    for (; text.getIndex() < text.getEndIndex(); text.setIndex(text.getRunLimit()))
      Show.values(text.getIndex(), text.getAttributes().size(),
                  text.getAttribute(NumberFormat.Field.INTEGER));
    NumberFormat strict = NumberFormat.getInstance();
    strict.setStrict(true);
    for (String number : List.of("1,234", "12,34", "1x"))
      Show.outcome(() -> strict.parse(number));
  }

  static void checkMessages() {
    for (String pattern : List.of("It''s '{0}' {0}: {1} {1,number,#.#} {2,date,long} {3}",
                                  "{1,choice,0#no files|1#one file|1<{1,number,integer} files}",
                                  "{0", "{x}", "{0,size}"))
      Show.outcome(()
                       -> MessageFormat.format(pattern, "text", 1234.56, SAMPLE) + " " +
                              new MessageFormat(pattern).toPattern());
    Show.outcome(() -> Arrays.toString(new MessageFormat("{1}, {0,number}").parse("a, 1,200")));
    Show.outcome(() -> new ChoiceFormat("1#a|0#b"));
  }

  public static void main(String[] arguments) throws ParseException {
    TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
    checkLocales();
    checkDecimalPatterns();
    checkMessages();
  }
}
