package java.time.format;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.LocaleData;

/** Builds a DateTimeFormatter from its elements. */
public final class DateTimeFormatterBuilder {
  /** The whole format, or an optional section that has not ended. */
  private static final class Section {
    final Section parent;
    final List<Element> elements = new ArrayList<>();
    /** The index of the number that adjacent numbers of constant width follow, or -1. */
    int leadingNumber = -1;
    int padWidth;
    char pad;

    Section(Section parent) { this.parent = parent; }

    Elements.Sequence toSequence() {
      return new Elements.Sequence(elements.toArray(new Element[0]), parent != null);
    }
  }

  private Section section = new Section(null);

  public DateTimeFormatterBuilder() {}

  public static String getLocalizedDateTimePattern(FormatStyle dateStyle, FormatStyle timeStyle,
                                                   Chronology chronology, Locale locale) {
    Objects.requireNonNull(locale, "locale");
    DateTimeSupport.requireIso(chronology);
    if (dateStyle == null && timeStyle == null)
      throw new IllegalArgumentException("Either dateStyle or timeStyle must be non-null");
    return LocaleData.forDates(locale).getPattern("time",
                                                  dateStyle == null ? -1 : dateStyle.ordinal(),
                                                  timeStyle == null ? -1 : timeStyle.ordinal());
  }

  public DateTimeFormatterBuilder parseCaseSensitive() {
    return add(new Elements.Setting(true, true));
  }

  public DateTimeFormatterBuilder parseCaseInsensitive() {
    return add(new Elements.Setting(true, false));
  }

  public DateTimeFormatterBuilder parseStrict() { return add(new Elements.Setting(false, true)); }

  public DateTimeFormatterBuilder parseLenient() { return add(new Elements.Setting(false, false)); }

  public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) {
    return add(new Elements.DefaultValue(Objects.requireNonNull(field, "field"), value));
  }

  public DateTimeFormatterBuilder appendValue(TemporalField field) {
    return appendValue(field, 1, 19, SignStyle.NORMAL);
  }

  public DateTimeFormatterBuilder appendValue(TemporalField field, int width) {
    Objects.requireNonNull(field, "field");
    checkWidth("width", width, 1, 19);
    return appendNumber(new NumberElement(field, width, width, SignStyle.NOT_NEGATIVE));
  }

  public DateTimeFormatterBuilder appendValue(TemporalField field, int minWidth, int maxWidth,
                                              SignStyle signStyle) {
    if (minWidth == maxWidth && signStyle == SignStyle.NOT_NEGATIVE)
      return appendValue(field, maxWidth);
    Objects.requireNonNull(field, "field");
    Objects.requireNonNull(signStyle, "signStyle");
    checkWidth("minimum width", minWidth, 1, 19);
    checkWidth("maximum width", maxWidth, 1, 19);
    checkWidthOrder("The maximum", minWidth, maxWidth);
    return appendNumber(new NumberElement(field, minWidth, maxWidth, signStyle));
  }

  public DateTimeFormatterBuilder appendValueReduced(TemporalField field, int width, int maxWidth,
                                                     int base) {
    checkReducedWidths(field, width, maxWidth);
    if (!field.range().isValidValue(base))
      throw new IllegalArgumentException("The base value must be within the range of the field");
    if (base + NumberElement.getPowerOfTen(width) > Integer.MAX_VALUE)
      throw new DateTimeException(
          "Unable to add printer-parser as the range exceeds the capacity of an int");
    return appendNumber(new NumberElement.Reduced(field, width, maxWidth, base, "" + base));
  }

  public DateTimeFormatterBuilder appendValueReduced(TemporalField field, int width, int maxWidth,
                                                     ChronoLocalDate base) {
    checkReducedWidths(field, width, maxWidth);
    int baseValue = Objects.requireNonNull(base, "baseDate").get(field);
    return appendNumber(new NumberElement.Reduced(field, width, maxWidth, baseValue, "" + base));
  }

  public DateTimeFormatterBuilder appendFraction(TemporalField field, int minWidth, int maxWidth,
                                                 boolean hasPoint) {
    if (!Objects.requireNonNull(field, "field").range().isFixed())
      throw new IllegalArgumentException("Field must have a fixed set of values: " + field);
    if (minWidth < 0 || minWidth > 9)
      throw new IllegalArgumentException("Minimum width must be from 0 to 9 inclusive but was " +
                                         minWidth);
    if (maxWidth < 1 || maxWidth > 9)
      throw new IllegalArgumentException("Maximum width must be from 1 to 9 inclusive but was " +
                                         maxWidth);
    checkWidthOrder("Maximum", minWidth, maxWidth);
    NumberElement fraction = new NumberElement.Fraction(field, minWidth, maxWidth, hasPoint);
    return minWidth == maxWidth && !hasPoint ? appendNumber(fraction) : add(fraction);
  }

  public DateTimeFormatterBuilder appendText(TemporalField field) {
    return appendText(field, TextStyle.FULL);
  }

  public DateTimeFormatterBuilder appendText(TemporalField field, TextStyle style) {
    return add(new TextElement(Objects.requireNonNull(field, "field"),
                               Objects.requireNonNull(style, "textStyle"), null));
  }

  public DateTimeFormatterBuilder appendText(TemporalField field, Map<Long, String> names) {
    return add(new TextElement(Objects.requireNonNull(field, "field"), TextStyle.FULL,
                               new HashMap<>(Objects.requireNonNull(names, "textLookup"))));
  }

  public DateTimeFormatterBuilder appendDayPeriodText(TextStyle style) {
    return add(new DayPeriodElement(Objects.requireNonNull(style, "style").asNormal()));
  }

  public DateTimeFormatterBuilder appendInstant() {
    return add(new InstantElement(InstantElement.GROUPS_OF_THREE));
  }

  public DateTimeFormatterBuilder appendInstant(int digitCount) {
    if (digitCount < InstantElement.MINIMAL_DIGITS || digitCount > 9)
      throw new IllegalArgumentException(
          "The fractional digits must be from -1 to 9 inclusive but was " + digitCount);
    return add(new InstantElement(digitCount));
  }

  public DateTimeFormatterBuilder appendOffsetId() { return add(OffsetElement.ID); }

  public DateTimeFormatterBuilder appendOffset(String pattern, String zeroText) {
    Objects.requireNonNull(pattern, "pattern");
    Objects.requireNonNull(zeroText, "noOffsetText");
    if (!OffsetElement.isValidPattern(pattern))
      throw new IllegalArgumentException("Invalid zone offset pattern: " + pattern);
    return add(new OffsetElement(pattern, zeroText));
  }

  public DateTimeFormatterBuilder appendLocalizedOffset(TextStyle style) {
    if (Objects.requireNonNull(style, "style") != TextStyle.FULL && style != TextStyle.SHORT)
      throw new IllegalArgumentException("Style must be either full or short");
    return add(new OffsetElement.Localized(style));
  }

  public DateTimeFormatterBuilder appendZoneId() {
    return add(new ZoneElement(TemporalQueries.zoneId(), "ZoneId()"));
  }

  public DateTimeFormatterBuilder appendZoneRegionId() {
    return add(new ZoneElement(value
                               -> value.query(TemporalQueries.zoneId()) instanceof ZoneId zone &&
                                          !(zone instanceof ZoneOffset)
                                      ? zone
                                      : null,
                               "ZoneRegionId()"));
  }

  public DateTimeFormatterBuilder appendZoneOrOffsetId() {
    return add(new ZoneElement(TemporalQueries.zone(), "ZoneOrOffsetId()"));
  }

  public DateTimeFormatterBuilder appendZoneText(TextStyle style) {
    return add(new ZoneElement.Text(style, false, null));
  }

  public DateTimeFormatterBuilder appendZoneText(TextStyle style, Set<ZoneId> preferred) {
    return add(
        new ZoneElement.Text(style, false, Objects.requireNonNull(preferred, "preferredZones")));
  }

  public DateTimeFormatterBuilder appendGenericZoneText(TextStyle style) {
    return add(new ZoneElement.Text(style, true, null));
  }

  public DateTimeFormatterBuilder appendGenericZoneText(TextStyle style, Set<ZoneId> preferred) {
    return add(new ZoneElement.Text(style, true, preferred));
  }

  public DateTimeFormatterBuilder appendChronologyId() { return add(new Elements.ChronologyId()); }

  public DateTimeFormatterBuilder appendLocalized(FormatStyle dateStyle, FormatStyle timeStyle) {
    if (dateStyle == null && timeStyle == null)
      throw new IllegalArgumentException("Either the date or time style must be non-null");
    return add(new Elements.Localized(dateStyle, timeStyle));
  }

  public DateTimeFormatterBuilder appendLiteral(char literal) {
    return appendLiteral("" + literal);
  }

  public DateTimeFormatterBuilder appendLiteral(String literal) {
    return Objects.requireNonNull(literal, "literal").isEmpty()
        ? this
        : add(new Elements.Literal(literal));
  }

  public DateTimeFormatterBuilder append(DateTimeFormatter formatter) {
    return add(Objects.requireNonNull(formatter, "formatter").sequence);
  }

  public DateTimeFormatterBuilder appendOptional(DateTimeFormatter formatter) {
    return add(new Elements.Sequence(
        Objects.requireNonNull(formatter, "formatter").sequence.elements(), true));
  }

  @Cold
  public DateTimeFormatterBuilder appendPattern(String pattern) {
    new PatternCompiler(this, Objects.requireNonNull(pattern, "pattern")).compile();
    return this;
  }

  public DateTimeFormatterBuilder padNext(int width) { return padNext(width, ' '); }

  public DateTimeFormatterBuilder padNext(int width, char pad) {
    if (width < 1)
      throw new IllegalArgumentException("The pad width must be at least one but was " + width);
    section.padWidth = width;
    section.pad = pad;
    section.leadingNumber = -1;
    return this;
  }

  public DateTimeFormatterBuilder optionalStart() {
    section.leadingNumber = -1;
    section = new Section(section);
    return this;
  }

  public DateTimeFormatterBuilder optionalEnd() {
    if (!isInOptionalSection())
      throw new IllegalStateException(
          "Cannot call optionalEnd() as there was no previous call to optionalStart()");
    Section ended = section;
    section = ended.parent;
    return ended.elements.isEmpty() ? this : add(ended.toSequence());
  }

  public DateTimeFormatter toFormatter() {
    return toFormatter(Locale.getDefault(Locale.Category.FORMAT));
  }

  public DateTimeFormatter toFormatter(Locale locale) {
    return new DateTimeFormatter(toSequence(), Objects.requireNonNull(locale, "locale"));
  }

  Elements.Sequence toSequence() {
    while (isInOptionalSection())
      optionalEnd();
    return section.toSequence();
  }

  boolean isInOptionalSection() { return section.parent != null; }

  /** A number leaves enough digits for the numbers of constant width that directly follow it. */
  DateTimeFormatterBuilder appendNumber(NumberElement number) {
    int leading = section.leadingNumber;
    boolean isPadded = section.padWidth > 0;
    if (leading >= 0) {
      NumberElement first = (NumberElement)section.elements.get(leading);
      section.elements.set(leading,
                           first.withReservedWidth(number.hasConstantWidth()
                                                       ? first.reservedWidth + number.maxWidth
                                                       : NumberElement.FIXED_WIDTH));
    }
    boolean follows = leading >= 0 && number.hasConstantWidth();
    add(follows ? number.withReservedWidth(NumberElement.FIXED_WIDTH) : number);
    section.leadingNumber = follows ? leading : isPadded ? -1 : section.elements.size() - 1;
    return this;
  }

  private DateTimeFormatterBuilder add(Element element) {
    section.elements.add(section.padWidth > 0
                             ? new Elements.Padded(element, section.padWidth, section.pad)
                             : element);
    section.padWidth = 0;
    section.leadingNumber = -1;
    return this;
  }

  private static void checkReducedWidths(TemporalField field, int width, int maxWidth) {
    Objects.requireNonNull(field, "field");
    checkWidth("minWidth", width, 1, 10);
    checkWidth("maxWidth", maxWidth, 1, 10);
    checkWidthOrder("Maximum", width, maxWidth);
  }

  private static void checkWidth(String name, int width, int min, int max) {
    if (width < min || width > max)
      throw new IllegalArgumentException("The " + name + " must be from " + min + " to " + max +
                                         " inclusive but was " + width);
  }

  private static void checkWidthOrder(String subject, int minWidth, int maxWidth) {
    if (maxWidth < minWidth)
      throw new IllegalArgumentException(subject +
                                         " width must exceed or equal the minimum width but " +
                                         maxWidth + " < " + minWidth);
  }
}
