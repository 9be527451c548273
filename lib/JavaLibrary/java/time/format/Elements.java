package java.time.format;

import java.time.DateTimeException;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.util.Locale;

/** The elements that structure a format, rather than show a field. */
final class Elements {
  private Elements() {}

  record Sequence(Element[] elements, boolean isOptional) implements Element {
    public boolean format(FormatContext context, StringBuilder out) {
      int start = out.length();
      context.optionalDepth += isOptional ? 1 : 0;
      for (Element element : elements) {
        if (!element.format(context, out)) {
          out.setLength(start);
          break;
        }
      }
      context.optionalDepth -= isOptional ? 1 : 0;
      return true;
    }

    public int parse(ParseContext context, int start) {
      Parsed saved = isOptional ? context.parsed.copy() : null;
      int index = start;
      for (int i = 0; i < elements.length && index >= 0; i++)
        index = elements[i].parse(context, index);
      if (index >= 0 || !isOptional)
        return index;
      context.parsed = saved;
      return start;
    }

    public String toString() {
      String text = "";
      for (Element element : elements)
        text += element;
      return isOptional ? "[" + text + "]" : "(" + text + ")";
    }
  }

  record Literal(String text) implements Element {
    public boolean format(FormatContext context, StringBuilder out) {
      out.append(text);
      return true;
    }

    public int parse(ParseContext context, int index) {
      boolean isLenientSpace = !context.isStrict && index < context.limit && text.length() == 1 &&
                               isSpace(text.charAt(0)) && isSpace(context.text.charAt(index));
      return isLenientSpace || context.matches(index, text) ? index + text.length() : ~index;
    }

    private static boolean isSpace(char c) {
      return Character.getType(c) == Character.SPACE_SEPARATOR;
    }

    public String toString() {
      return text.equals("'") ? "''" : "'" + text.replace("'", "''") + "'";
    }
  }

  record Padded(Element element, int width, char pad) implements Element {
    public boolean format(FormatContext context, StringBuilder out) {
      int start = out.length();
      if (!element.format(context, out))
        return false;
      int length = out.length() - start;
      if (length > width)
        throw new DateTimeException("Cannot print as output of " + length +
                                    " characters exceeds pad width of " + width);
      out.insert(start, ("" + pad).repeat(width - length));
      return true;
    }

    public int parse(ParseContext context, int start) {
      int outerLimit = context.limit;
      boolean isStrict = context.isStrict;
      if (start == outerLimit || isStrict && width > outerLimit - start)
        return ~start;
      int end = context.limit = start + Math.min(width, outerLimit - start);
      int index = start;
      while (context.matches(index, "" + pad))
        index++;
      int result = element.parse(context, index);
      context.limit = outerLimit;
      return isStrict && result != end ? ~(start + index) : result;
    }

    public String toString() {
      return "Pad(" + element + "," + width + (pad == ' ' ? ")" : ",'" + pad + "')");
    }
  }

  /** Sets whether parsing is case-sensitive if {@code isCase}, and otherwise if it is strict. */
  record Setting(boolean isCase, boolean value) implements Element {
    public boolean format(FormatContext context, StringBuilder out) { return true; }

    public int parse(ParseContext context, int index) {
      if (isCase)
        context.isCaseSensitive = value;
      else
        context.isStrict = value;
      return index;
    }

    public String toString() {
      return (isCase ? "ParseCaseSensitive(" : "ParseStrict(") + value + ")";
    }
  }

  record DefaultValue(TemporalField field, long value) implements Element {
    public boolean format(FormatContext context, StringBuilder out) { return true; }

    public int parse(ParseContext context, int index) {
      if (!context.parsed.values.containsKey(field))
        context.parsed.values.put(field, value);
      return index;
    }
  }

  /** Either style may be null. */
  record Localized(FormatStyle dateStyle, FormatStyle timeStyle) implements Element {
    public boolean format(FormatContext context, StringBuilder out) {
      return compile(context.formatter.getLocale()).format(context, out);
    }

    public int parse(ParseContext context, int index) {
      return compile(context.formatter.getLocale()).parse(context, index);
    }

    private Element compile(Locale locale) {
      String pattern = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
          dateStyle, timeStyle, IsoChronology.INSTANCE, locale);
      return DateTimeFormatter.ofPattern(pattern, locale).sequence;
    }

    public String toString() {
      return "Localized(" + (dateStyle == null ? "" : dateStyle) + "," +
          (timeStyle == null ? "" : timeStyle) + ")";
    }
  }

  record ChronologyId() implements Element {
    public boolean format(FormatContext context, StringBuilder out) {
      Chronology chronology = context.value.query(TemporalQueries.chronology());
      if (chronology == null && context.optionalDepth == 0)
        throw new DateTimeException("Unable to extract Chronology from temporal " + context.value);
      out.append(chronology == null ? "" : chronology.getId());
      return chronology != null;
    }

    public int parse(ParseContext context, int index) {
      return context.matches(index, "ISO") ? index + 3 : ~index;
    }
  }
}
