package java.text;

import static java.text.MessagePattern.Placeholder;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import mincc.Cold;

/** Formats arguments into a message by a pattern such as "{0} has {1,number} files". */
public class MessageFormat extends Format {
  /** The fields of a formatted message. */
  public static class Field extends Format.Field {
    public static final Field ARGUMENT = new Field("message argument field");

    protected Field(String name) { super(name); }
  }

  private Locale locale;
  List<Placeholder> placeholders;
  String suffix;

  public MessageFormat(String pattern) { this(pattern, Locale.getDefault(Locale.Category.FORMAT)); }

  public MessageFormat(String pattern, Locale locale) {
    this.locale = locale;
    compilePattern(pattern);
  }

  public static String format(String pattern, Object... arguments) {
    return new MessageFormat(pattern).format(arguments);
  }

  public void setLocale(Locale locale) { this.locale = locale; }

  public Locale getLocale() { return locale; }

  public void applyPattern(String pattern) { compilePattern(pattern); }

  public String toPattern() {
    String pattern = "";
    for (Placeholder each : placeholders)
      pattern += MessagePattern.quoteBraces(each.prefix(), false) + "{" + each.index() +
                 MessagePattern.describeFormat(each.format(), locale) + "}";
    return pattern + MessagePattern.quoteBraces(suffix, false);
  }

  public void setFormatsByArgumentIndex(Format[] formats) {
    for (int index = 0; index < formats.length; index++)
      setFormatByArgumentIndex(index, formats[index]);
  }

  public void setFormats(Format[] formats) {
    for (int i = 0; i < formats.length && i < placeholders.size(); i++)
      setFormat(i, formats[i]);
  }

  public void setFormatByArgumentIndex(int index, Format format) {
    for (int i = 0; i < placeholders.size(); i++)
      if (placeholders.get(i).index() == index)
        setFormat(i, format);
  }

  public void setFormat(int ordinal, Format format) {
    if (ordinal < 0 || ordinal >= placeholders.size())
      throw new ArrayIndexOutOfBoundsException(ordinal);
    Placeholder old = placeholders.get(ordinal);
    placeholders.set(ordinal, new Placeholder(old.prefix(), old.index(), format));
  }

  public Format[] getFormatsByArgumentIndex() {
    Format[] formats = new Format[countArguments()];
    for (Placeholder each : placeholders)
      formats[each.index()] = each.format();
    return formats;
  }

  public Format[] getFormats() {
    Format[] formats = new Format[placeholders.size()];
    for (int i = 0; i < formats.length; i++)
      formats[i] = placeholders.get(i).format();
    return formats;
  }

  public final StringBuffer format(Object[] arguments, StringBuffer out, FieldPosition position) {
    boolean isRequested = position != null && position.getFieldAttribute() instanceof Field;
    for (Placeholder each : placeholders) {
      int begin = out.append(each.prefix()).length();
      out.append(formatArgument(each, arguments));
      if (isRequested && each == placeholders.get(0))
        position.record(position.getFieldAttribute().code, begin, out.length());
    }
    return out.append(suffix);
  }

  @Override
  public final StringBuffer format(Object arguments, StringBuffer out, FieldPosition position) {
    return format((Object[])arguments, out, position);
  }

  @Override
  public AttributedCharacterIterator formatToCharacterIterator(Object value) {
    Object[] arguments = (Object[])Objects.requireNonNull(value, "arguments must not be null");
    AttributedString text = new AttributedString(format(value));
    int begin = 0;
    for (Placeholder each : placeholders) {
      begin += each.prefix().length();
      int length = formatArgument(each, arguments).length();
      if (each.index() < arguments.length && length > 0) {
        Format format = selectFormat(each, arguments[each.index()]);
        if (format != null && !(format instanceof ChoiceFormat)) {
          AttributedCharacterIterator inner =
              format.formatToCharacterIterator(arguments[each.index()]);
          for (; inner.getIndex() < length; inner.setIndex(inner.getRunLimit()))
            text.addAttributes(inner.getAttributes(), begin + inner.getIndex(),
                               begin + inner.getRunLimit());
        }
        text.addAttribute(Field.ARGUMENT, each.index(), begin, begin + length);
      }
      begin += length;
    }
    return text.getIterator();
  }

  public Object[] parse(String text, ParsePosition position) {
    if (text == null)
      return new Object[0];
    Object[] arguments = new Object[countArguments()];
    int index = position.index;
    for (int i = 0; i <= placeholders.size(); i++) {
      String literal = getLiteral(i);
      boolean matches = literal.isEmpty() || text.startsWith(literal, index);
      index += matches ? literal.length() : 0;
      int end = !matches                  ? -1
                : i < placeholders.size() ? parseArgument(i, text, index, arguments)
                                          : index;
      if (end < 0) {
        position.errorIndex = index;
        return null;
      }
      index = end;
    }
    position.index = index;
    return arguments;
  }

  public Object[] parse(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Object[] arguments = parse(text, position);
    if (position.index == 0)
      throw new ParseException("MessageFormat parse error!", position.errorIndex);
    return arguments;
  }

  @Override
  public Object parseObject(String text, ParsePosition position) {
    return parse(text, position);
  }

  @Override
  public Object clone() {
    MessageFormat copy = (MessageFormat)super.clone();
    copy.placeholders = new ArrayList<>();
    for (Placeholder each : placeholders)
      copy.placeholders.add(
          new Placeholder(each.prefix(), each.index(),
                          each.format() == null ? null : (Format)each.format().clone()));
    return copy;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof MessageFormat that && getClass() == that.getClass() &&
        suffix.equals(that.suffix) && Objects.equals(locale, that.locale) &&
        placeholders.equals(that.placeholders);
  }

  @Override
  public int hashCode() {
    String literals = "";
    for (int i = 0; i <= placeholders.size(); i++)
      literals += getLiteral(i);
    return literals.hashCode();
  }

  @Override
  @Cold
  public String toString() {
    return "MessageFormat [locale: " +
        (locale == null ? null : '"' + locale.getDisplayName() + '"') + ", pattern: \"" +
        toPattern() + "\"]\n";
  }

  private void compilePattern(String pattern) {
    MessagePattern parsed = new MessagePattern(pattern, locale);
    placeholders = parsed.placeholders;
    suffix = parsed.suffix;
  }

  /** Returns the text before the placeholder {@code ordinal}, or after the last. */
  private String getLiteral(int ordinal) {
    return ordinal < placeholders.size() ? placeholders.get(ordinal).prefix() : suffix;
  }

  private int countArguments() {
    int count = 0;
    for (Placeholder each : placeholders)
      count = Math.max(count, each.index() + 1);
    return count;
  }

  /** Returns null if the argument is shown by its toString. */
  private Format selectFormat(Placeholder placeholder, Object argument) {
    if (argument == null || placeholder.format() != null)
      return argument == null ? null : placeholder.format();
    return argument instanceof Number ? NumberFormat.getInstance(locale)
    : argument instanceof Date
        ? DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale)
        : null;
  }

  @Cold
  private String formatArgument(Placeholder placeholder, Object[] arguments) {
    if (arguments == null || placeholder.index() >= arguments.length)
      return "{" + placeholder.index() + "}";
    Object argument = arguments[placeholder.index()];
    Format format = selectFormat(placeholder, argument);
    String text = format == null ? "" + argument : format.format(argument);
    return format instanceof ChoiceFormat && text.indexOf('{') >= 0
        ? new MessageFormat(text, locale).format(arguments)
        : text;
  }

  /** Returns the index after the argument of the placeholder {@code ordinal}, or -1. */
  private int parseArgument(int ordinal, String text, int start, Object[] arguments) {
    Placeholder placeholder = placeholders.get(ordinal);
    if (placeholder.format() != null) {
      ParsePosition position = new ParsePosition(start);
      arguments[placeholder.index()] = placeholder.format().parseObject(text, position);
      return position.index == start ? -1 : position.index;
    }
    String next = getLiteral(ordinal + 1);
    int end = next.isEmpty() ? text.length() : text.indexOf(next, start);
    if (end >= 0 && !text.substring(start, end).equals("{" + placeholder.index() + "}"))
      arguments[placeholder.index()] = text.substring(start, end);
    return end;
  }
}
