package java.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import mincc.Cold;
import mincc.Support;

/** Converts between the pattern of a MessageFormat and its parts. */
final class MessagePattern {
  /** An argument, and the literal text before it. {@code format} may be null. */
  record Placeholder(String prefix, int index, Format format) implements Serializable {}

  private static final int MAX_INDEX = 10_000;
  private static final String[] DATE_STYLES = {"full", "long", "medium", "short"};
  private static final String[] NUMBER_STYLES = {"", "currency", "percent", "integer"};

  final List<Placeholder> placeholders = new ArrayList<>();
  /** The literal text after the last placeholder. */
  String suffix;

  private final String pattern;
  private final Locale locale;
  private int position;

  @Cold
  MessagePattern(String pattern, Locale locale) {
    this.pattern = pattern;
    this.locale = locale;
    for (suffix = parseLiteral(); position < pattern.length(); suffix = parseLiteral())
      parsePlaceholder();
  }

  private String parseLiteral() {
    StringBuilder literal = new StringBuilder();
    for (boolean isQuoted = false; position < pattern.length(); position++) {
      char c = pattern.charAt(position);
      if (c == '{' && !isQuoted)
        break;
      if (c != '\'')
        literal.append(c);
      else if (pattern.startsWith("''", position))
        literal.append(pattern.charAt(++position));
      else
        isQuoted = !isQuoted;
    }
    return literal.toString();
  }

  private void parsePlaceholder() {
    // The index, the type and the style.
    String[] parts = {"", "", ""};
    int part = 0;
    int depth = 0;
    for (boolean isQuoted = false; ++position < pattern.length();) {
      char c = pattern.charAt(position);
      isQuoted ^= c == '\'';
      depth += isQuoted ? 0 : c == '{' ? 1 : c == '}' ? -1 : 0;
      if (depth < 0) {
        position++;
        placeholders.add(
            new Placeholder(suffix, parseIndex(parts[0]), createFormat(parts[1], parts[2])));
        return;
      }
      if (c == ',' && !isQuoted && part < 2)
        part++;
      else
        parts[part] += c;
    }
    throw new IllegalArgumentException("Unmatched braces in the pattern.");
  }

  private static int parseIndex(String text) {
    int index;
    try {
      index = Integer.parseInt(text);
    } catch (NumberFormatException cause) {
      throw new IllegalArgumentException("can't parse argument number: " + text, cause);
    }
    if (index < 0)
      throw new IllegalArgumentException("negative argument number: " + index);
    if (index >= MAX_INDEX)
      throw new IllegalArgumentException(index + (" exceeds the ArgumentIndex implementation "
                                                  + "limit"));
    return index;
  }

  private Format createFormat(String type, String style) {
    if (type.isEmpty())
      return null;
    String typeName = type.trim().toLowerCase(Locale.ROOT);
    String styleName = style.trim().toLowerCase(Locale.ROOT);
    if (typeName.equals("list") || typeName.startsWith("dtf_") || typeName.contains("iso_") ||
        typeName.startsWith("rfc_") || styleName.startsWith("compact_"))
      Support.unsupported("the type '" + type + "," + style + "' in a MessageFormat");
    switch (typeName) {
    case "number":
      int numberStyle = Arrays.asList(NUMBER_STYLES).indexOf(styleName);
      return numberStyle >= 0 ? createNumberFormat(numberStyle, locale)
                              : new DecimalFormat(style, new DecimalFormatSymbols(locale));
    case "date", "time":
      int dateStyle =
          styleName.isEmpty() ? DateFormat.DEFAULT : Arrays.asList(DATE_STYLES).indexOf(styleName);
      return dateStyle >= 0 ? createDateFormat(typeName, dateStyle, locale)
                            : new SimpleDateFormat(style, locale);
    case "choice":
      try {
        return new ChoiceFormat(style);
      } catch (IllegalArgumentException cause) {
        throw new IllegalArgumentException("Choice Pattern incorrect: " + style, cause);
      }
    default:
      throw new IllegalArgumentException("unknown format type: " + type);
    }
  }

  private static Format createNumberFormat(int style, Locale locale) {
    return switch (style) {
      case 0 -> NumberFormat.getInstance(locale);
      case 1 -> NumberFormat.getCurrencyInstance(locale);
      case 2 -> NumberFormat.getPercentInstance(locale);
      default -> NumberFormat.getIntegerInstance(locale);
    };
  }

  private static Format createDateFormat(String type, int style, Locale locale) {
    return type.equals("date") ? DateFormat.getDateInstance(style, locale)
                               : DateFormat.getTimeInstance(style, locale);
  }

  /** Returns what follows the index in a placeholder that has {@code format}. */
  static String describeFormat(Format format, Locale locale) {
    for (int style = 0; format instanceof NumberFormat && style < NUMBER_STYLES.length; style++)
      if (format.equals(createNumberFormat(style, locale)))
        return style == 0 ? ",number" : ",number," + NUMBER_STYLES[style];
    for (int style :
         new int[] {DateFormat.DEFAULT, DateFormat.SHORT, DateFormat.LONG, DateFormat.FULL})
      for (String type : new String[] {"date", "time"})
        if (format instanceof DateFormat && format.equals(createDateFormat(type, style, locale)))
          return "," + type + (style == DateFormat.DEFAULT ? "" : "," + DATE_STYLES[style]);
    return format instanceof DecimalFormat decimal
        ? ",number," + quoteBraces(decimal.toPattern(), true)
    : format instanceof ChoiceFormat choice   ? ",choice," + quoteBraces(choice.toPattern(), true)
    : format instanceof SimpleDateFormat date ? ",date," + quoteBraces(date.toPattern(), true)
                                              : "";
  }

  /**
   * Quotes the braces of literal text, or if {@code isPattern}, of text that has quotes already.
   */
  static String quoteBraces(String text, boolean isPattern) {
    StringBuilder out = new StringBuilder();
    boolean isQuotedInText = false;
    boolean isQuoted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '\'') {
        if (isQuoted != (isQuotedInText || c == '{' || isPattern && c == '}')) {
          out.append('\'');
          isQuoted = !isQuoted;
        }
        out.append(c);
      } else if (!isPattern || text.startsWith("''", i)) {
        out.append("''");
        i += isPattern ? 1 : 0;
      } else {
        isQuotedInText = !isQuotedInText;
      }
    }
    return isQuoted ? out + "'" : out.toString();
  }
}
