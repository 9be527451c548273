package mincc;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.FormattableFlags;
import java.util.function.LongFunction;

/**
 * The implementation of printf and String.format. Native code parses the format and lays out each
 * field; this class only unboxes the arguments, so it adds little compile time.
 */
public final class Format {
  // The fields of a specifier that Java reads, and how many it has: see Specifier.h.
  private static final int BEGIN = 0;
  private static final int END = 1;
  static final int CONVERSION = 2;
  private static final int ARGUMENT = 3;
  static final int ERROR = 4;
  static final int INVALID_VALUE = 5;
  private static final int TIME_FIELD = 6;
  private static final int PADDING = 7;
  private static final int ZERO_DIGIT = 8;
  private static final int DECIMAL_SEPARATOR = 9;
  private static final int GROUP_SEPARATOR = 10;
  private static final int GROUP_SIZE = 11;
  private static final int FLAGS = 12;
  private static final int WIDTH = 13;
  private static final int PRECISION = 14;
  private static final int FIELD_COUNT = 18;

  // The kinds of argument, as in Field.cpp. The kind of a boxed integer is its number of bits.
  private static final int TEXT = 0;
  private static final int CHARACTER = 1;
  private static final int FLOATING_POINT = 2;
  private static final int BIG_INTEGER = 3;
  private static final int BIG_DECIMAL = 4;
  private static final int OTHER = 5;

  /** A loop usually prints with one format, which needs checking only once. */
  private static char[] lastChecked;

  private static LongFunction<TemporalFormattable> instantConverter;

  private final FormatLocale locale;
  private final int[] specifier = new int[FIELD_COUNT];
  private char[] field = new char[32];

  // The kind and the unboxed value of the current argument.
  private int kind;
  private long bits;
  private String text = "";

  /** {@code locale} is null for the default locale, if the program has not changed that. */
  private Format(FormatLocale locale) {
    this.locale = locale;
    specifier[ZERO_DIGIT] = locale == null ? '0' : locale.zeroDigit;
    specifier[DECIMAL_SEPARATOR] = locale == null ? '.' : locale.decimalSeparator;
    specifier[GROUP_SEPARATOR] = locale == null ? ',' : locale.groupSeparator;
    specifier[GROUP_SIZE] = locale == null ? 3 : locale.groupSize;
  }

  /** Makes %t treat a long as a Date, since native code knows only the system's time zone. */
  public static void setInstantConverter(LongFunction<TemporalFormattable> converter) {
    instantConverter = converter;
  }

  @OutOfLine
  public static String toString(FormatLocale locale, String format, Object[] arguments) {
    StringSink result = new StringSink();
    write(result, locale, format, arguments);
    return result.finish();
  }

  @OutOfLine
  public static void write(TextSink out, FormatLocale locale, String format, Object[] arguments) {
    new Format(locale).run(out, format.getBackingArray(), arguments);
  }

  private void run(TextSink out, char[] format, Object[] arguments) {
    if (format != lastChecked) {
      if (!checkFormat(format, format.length, specifier))
        throw FormatFailure.of(specifier, null);
      lastChecked = format;
    }
    // A null array stands for any number of nulls.
    int argumentCount = arguments == null ? Integer.MAX_VALUE : arguments.length;
    for (int literal = 0;; literal = specifier[END]) {
      boolean found = nextSpecifier(format, format.length, specifier, argumentCount);
      out.write(format, literal, specifier[BEGIN] - literal);
      if (!found)
        return;
      int index = specifier[ARGUMENT];
      Object argument = arguments == null || index < 0 ? null : arguments[index];
      if (specifier[CONVERSION] == 's' && argument instanceof SelfFormatting custom) {
        out.write(custom.formatThroughFormatter(locale, specifier[FLAGS], specifier[WIDTH],
                                                specifier[PRECISION]));
      } else {
        int length = formatField(argument);
        out.writeField(field, length, specifier[PADDING]);
      }
    }
  }

  private int formatField(Object argument) {
    classifyArgument(argument, specifier[CONVERSION]);
    if (locale != null && locale.caseRules != null &&
        (specifier[FLAGS] & FormattableFlags.UPPERCASE) != 0) {
      if (kind == CHARACTER && specifier[CONVERSION] == 'c')
        set(TEXT, String.valueOf((char)bits));
      text = locale.caseRules.replaceLetters(text, true);
    }
    while (true) {
      int length = writeField(specifier, kind, bits, text.getBackingArray(), text.length(), field,
                              field.length);
      if (specifier[ERROR] != 0)
        throw FormatFailure.of(specifier, argument);
      if (length <= field.length)
        return length;
      field = new char[length];
    }
  }

  private void classifyArgument(Object argument, int conversion) {
    if (conversion == 'b')
      set(TEXT, String.valueOf(argument instanceof Boolean flag ? flag.booleanValue()
                                                                : argument != null));
    else if (conversion == 's' || argument == null)
      set(TEXT, String.valueOf(argument));
    else if (conversion == 'h')
      set(TEXT, Integer.toHexString(argument.hashCode()));
    else if (conversion == 't')
      classifyTime(argument, (char)specifier[TIME_FIELD]);
    else if (argument instanceof Integer number)
      set(Integer.SIZE, number.longValue());
    else if (argument instanceof Long number)
      set(Long.SIZE, number.longValue());
    else if (argument instanceof Double || argument instanceof Float)
      set(FLOATING_POINT, Machine.doubleToBits(((Number)argument).doubleValue()));
    else if (argument instanceof Short || argument instanceof Byte)
      set(argument instanceof Short ? Short.SIZE : Byte.SIZE, ((Number)argument).longValue());
    else if (argument instanceof Character character)
      set(CHARACTER, character.charValue());
    else if (argument instanceof BigInteger number)
      set(BIG_INTEGER, number.toString(conversion == 'x' ? 16 : conversion == 'o' ? 8 : 10));
    else if (argument instanceof BigDecimal number)
      set(BIG_DECIMAL, number.getExactText());
    else
      kind = OTHER;
  }

  @Cold
  private void classifyTime(Object argument, char field) {
    if (argument instanceof Long millis && instantConverter != null)
      argument = instantConverter.apply(millis);
    kind = OTHER;
    if (argument instanceof TemporalFormattable temporal) {
      set(TEXT, temporal.formatTimeField(field, locale == null ? null : locale.locale));
    } else if (argument instanceof Long millis) {
      if (locale != null)
        locale.checkNativeTimeField(field);
      set(Long.SIZE, millis.longValue());
    }
  }

  private void set(int kind, long bits) {
    this.kind = kind;
    this.bits = bits;
  }

  private void set(int kind, String text) {
    this.kind = kind;
    this.text = text == null ? "null" : text;
  }

  @Symbol("mincc_java_check_format")
  private static native boolean checkFormat(char[] format, int length, int[] specifier);

  @Symbol("mincc_java_next_specifier")
  private static native boolean nextSpecifier(char[] format, int length, int[] specifier,
                                              int argumentCount);

  @Symbol("mincc_java_write_field")
  private static native int writeField(int[] specifier, int kind, long bits, char[] text,
                                       int length, char[] destination, int capacity);
}
