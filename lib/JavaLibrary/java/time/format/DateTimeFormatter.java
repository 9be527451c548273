package java.time.format;

import java.io.IOException;
import java.text.Format;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Period;
import java.time.ZoneId;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import mincc.Checks;
import mincc.Cold;
import mincc.DateTimeSupport;

/** Formats and parses dates and times. */
public final class DateTimeFormatter {
  public static final DateTimeFormatter ISO_LOCAL_DATE = StandardFormats.createLocalDate();
  public static final DateTimeFormatter ISO_OFFSET_DATE =
      StandardFormats.appendOffset(ISO_LOCAL_DATE, false);
  public static final DateTimeFormatter ISO_DATE =
      StandardFormats.appendOffset(ISO_LOCAL_DATE, true);
  public static final DateTimeFormatter ISO_LOCAL_TIME =
      StandardFormats.createLocalTime().withChronology(null);
  public static final DateTimeFormatter ISO_OFFSET_TIME =
      StandardFormats.appendOffset(ISO_LOCAL_TIME, false).withChronology(null);
  public static final DateTimeFormatter ISO_TIME =
      StandardFormats.appendOffset(ISO_LOCAL_TIME, true).withChronology(null);
  public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = StandardFormats.createLocalDateTime();
  public static final DateTimeFormatter ISO_OFFSET_DATE_TIME =
      StandardFormats.createOffsetDateTime();
  public static final DateTimeFormatter ISO_ZONED_DATE_TIME = StandardFormats.createZonedDateTime();
  public static final DateTimeFormatter ISO_DATE_TIME = StandardFormats.createDateTime();
  public static final DateTimeFormatter ISO_ORDINAL_DATE = StandardFormats.createOrdinalDate();
  public static final DateTimeFormatter ISO_WEEK_DATE = StandardFormats.createWeekDate();
  public static final DateTimeFormatter ISO_INSTANT =
      StandardFormats.createInstant().withChronology(null);
  public static final DateTimeFormatter BASIC_ISO_DATE = StandardFormats.createBasicDate();
  public static final DateTimeFormatter RFC_1123_DATE_TIME = StandardFormats.createRfc1123();

  final Elements.Sequence sequence;
  private final Locale locale;
  private final DecimalStyle decimalStyle;
  private final ResolverStyle resolverStyle;
  // These may be null.
  private final Set<TemporalField> resolverFields;
  private final Chronology chronology;
  private final ZoneId zone;

  DateTimeFormatter(Elements.Sequence sequence, Locale locale) {
    this(sequence, locale, DecimalStyle.STANDARD, ResolverStyle.SMART, null, null, null);
  }

  private DateTimeFormatter(Elements.Sequence sequence, Locale locale, DecimalStyle decimalStyle,
                            ResolverStyle resolverStyle, Set<TemporalField> resolverFields,
                            Chronology chronology, ZoneId zone) {
    this.sequence = sequence;
    this.locale = Objects.requireNonNull(locale, "locale");
    this.decimalStyle = Objects.requireNonNull(decimalStyle, "decimalStyle");
    this.resolverStyle = Objects.requireNonNull(resolverStyle, "resolverStyle");
    this.resolverFields = resolverFields;
    this.chronology = chronology;
    this.zone = zone;
  }

  @Cold
  public static DateTimeFormatter ofPattern(String pattern) {
    return new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter();
  }

  @Cold
  public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
    return new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter(locale);
  }

  public static DateTimeFormatter ofLocalizedDate(FormatStyle style) {
    return ofLocalized(Objects.requireNonNull(style, "dateStyle"), null);
  }

  public static DateTimeFormatter ofLocalizedTime(FormatStyle style) {
    return ofLocalized(null, Objects.requireNonNull(style, "timeStyle"));
  }

  public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) {
    return ofLocalized(Objects.requireNonNull(style, "dateTimeStyle"), style);
  }

  public static DateTimeFormatter ofLocalizedDateTime(FormatStyle dateStyle,
                                                      FormatStyle timeStyle) {
    return ofLocalized(Objects.requireNonNull(dateStyle, "dateStyle"),
                       Objects.requireNonNull(timeStyle, "timeStyle"));
  }

  @Cold
  private static DateTimeFormatter ofLocalized(FormatStyle dateStyle, FormatStyle timeStyle) {
    return new DateTimeFormatterBuilder()
        .appendLocalized(dateStyle, timeStyle)
        .toFormatter()
        .withChronology(IsoChronology.INSTANCE);
  }

  public static final TemporalQuery<Period> parsedExcessDays() {
    return value -> value instanceof Parsed parsed ? parsed.excessDays : Period.ZERO;
  }

  public static final TemporalQuery<Boolean> parsedLeapSecond() {
    return value -> value instanceof Parsed parsed && parsed.hasLeapSecond;
  }

  public Locale getLocale() { return locale; }

  public DecimalStyle getDecimalStyle() { return decimalStyle; }

  public Chronology getChronology() { return chronology; }

  public ZoneId getZone() { return zone; }

  public ResolverStyle getResolverStyle() { return resolverStyle; }

  public Set<TemporalField> getResolverFields() { return resolverFields; }

  public DateTimeFormatter withLocale(Locale locale) {
    return new DateTimeFormatter(sequence, locale, decimalStyle, resolverStyle, resolverFields,
                                 chronology, zone);
  }

  public DateTimeFormatter localizedBy(Locale locale) {
    return withLocale(locale)
        .withDecimalStyle(DecimalStyle.of(locale))
        .withChronology(Chronology.ofLocale(locale));
  }

  public DateTimeFormatter withDecimalStyle(DecimalStyle decimalStyle) {
    return new DateTimeFormatter(sequence, locale, decimalStyle, resolverStyle, resolverFields,
                                 chronology, zone);
  }

  @Cold
  public DateTimeFormatter withChronology(Chronology chronology) {
    if (chronology != null)
      DateTimeSupport.requireIso(chronology);
    return new DateTimeFormatter(sequence, locale, decimalStyle, resolverStyle, resolverFields,
                                 chronology, zone);
  }

  public DateTimeFormatter withZone(ZoneId zone) {
    return new DateTimeFormatter(sequence, locale, decimalStyle, resolverStyle, resolverFields,
                                 chronology, zone);
  }

  public DateTimeFormatter withResolverStyle(ResolverStyle resolverStyle) {
    return new DateTimeFormatter(sequence, locale, decimalStyle, resolverStyle, resolverFields,
                                 chronology, zone);
  }

  public DateTimeFormatter withResolverFields(TemporalField... fields) {
    return withResolverFields(fields == null ? null : new HashSet<>(Arrays.asList(fields)));
  }

  public DateTimeFormatter withResolverFields(Set<TemporalField> fields) {
    Set<TemporalField> copy =
        fields == null ? null : Collections.unmodifiableSet(new HashSet<>(fields));
    return new DateTimeFormatter(sequence, locale, decimalStyle, resolverStyle, copy, chronology,
                                 zone);
  }

  @Cold
  public String format(TemporalAccessor value) {
    StringBuilder out = new StringBuilder();
    sequence.format(new FormatContext(Objects.requireNonNull(value, "temporal"), this), out);
    return out.toString();
  }

  public void formatTo(TemporalAccessor value, Appendable out) {
    Objects.requireNonNull(value, "temporal");
    try {
      Objects.requireNonNull(out, "appendable").append(format(value));
    } catch (IOException cause) {
      throw new DateTimeException(cause.getMessage(), cause);
    }
  }

  public TemporalAccessor parse(CharSequence text) { return parse(text, value -> value); }

  public TemporalAccessor parse(CharSequence text, ParsePosition position) {
    Objects.requireNonNull(text, "text");
    Parsed parsed = parseFields(text, position);
    if (parsed == null)
      throw createSyntaxException(text, " at index ", position.getErrorIndex());
    return resolve(text, parsed, value -> value);
  }

  @Cold
  public <T> T parse(CharSequence text, TemporalQuery<T> query) {
    Objects.requireNonNull(text, "text");
    Objects.requireNonNull(query, "query");
    ParsePosition position = new ParsePosition(0);
    Parsed parsed;
    try {
      parsed = parseFields(text, position);
    } catch (DateTimeException cause) {
      throw createException(text, ": " + cause.getMessage(), 0, cause);
    }
    if (parsed == null)
      throw createSyntaxException(text, " at index ", position.getErrorIndex());
    if (position.getIndex() < text.length())
      throw createSyntaxException(text, ", unparsed text found at index ", position.getIndex());
    return resolve(text, parsed, query);
  }

  public TemporalAccessor parseBest(CharSequence text, TemporalQuery<?>... queries) {
    Objects.requireNonNull(text, "text");
    if (Objects.requireNonNull(queries, "queries").length < 2)
      throw new IllegalArgumentException("At least two queries must be specified");
    return parse(text, parsed -> {
      for (TemporalQuery<?> query : queries) {
        try {
          return (TemporalAccessor)parsed.query(query);
        } catch (RuntimeException unsuitable) {
          // The next query may need fewer fields.
        }
      }
      throw new DateTimeException(
          "Unable to convert parsed text using any of the specified queries");
    });
  }

  public TemporalAccessor parseUnresolved(CharSequence text, ParsePosition position) {
    return parseFields(Objects.requireNonNull(text, "text"), position);
  }

  public Format toFormat() { return new TemporalTextFormat(this, value -> value); }

  public Format toFormat(TemporalQuery<?> query) {
    return new TemporalTextFormat(this, Objects.requireNonNull(query, "parseQuery"));
  }

  @Cold
  public String toString() {
    String text = sequence.toString();
    return text.substring(1, text.length() - 1);
  }

  /** Returns null after an error, which it records in {@code position}. */
  @Cold
  private Parsed parseFields(CharSequence text, ParsePosition position) {
    int start = Objects.requireNonNull(position, "position").getIndex();
    if (start < 0 || start > text.length())
      throw new StringIndexOutOfBoundsException(Checks.describeIndex(start, text.length()));
    ParseContext context = new ParseContext(text.toString(), this);
    int end = sequence.parse(context, start);
    if (end < 0) {
      position.setErrorIndex(~end);
      return null;
    }
    position.setIndex(end);
    return context.parsed;
  }

  @Cold
  private <T> T resolve(CharSequence text, Parsed parsed, TemporalQuery<T> query) {
    parsed.chronology = IsoChronology.INSTANCE;
    parsed.zone = parsed.zone != null ? parsed.zone : zone;
    if (resolverFields != null)
      parsed.values.keySet().retainAll(resolverFields);
    try {
      new FieldResolver(parsed, resolverStyle).resolve();
      return parsed.query(query);
    } catch (DateTimeParseException failure) {
      throw failure;
    } catch (RuntimeException cause) {
      throw createException(text, ": " + cause.getMessage(), 0, cause);
    }
  }

  private static DateTimeParseException createSyntaxException(CharSequence text, String reason,
                                                              int index) {
    return createException(text, reason + index, index, null);
  }

  private static DateTimeParseException createException(CharSequence text, String reason, int index,
                                                        Throwable cause) {
    String shown = text.length() > 64 ? text.subSequence(0, 64) + "..." : text.toString();
    return new DateTimeParseException("Text '" + shown + "' could not be parsed" + reason, text,
                                      index, cause);
  }
}
