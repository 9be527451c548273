package java.time.format;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import mincc.Cold;
import mincc.ZoneDatabase;
import mincc.ZoneNames;

/** The ID of a zone. {@code name} says which method of the builder appended it. */
class ZoneElement implements Element {
  private final TemporalQuery<ZoneId> query;
  private final String name;

  ZoneElement(TemporalQuery<ZoneId> query, String name) {
    this.query = query;
    this.name = name;
  }

  String getText(ZoneId zone, FormatContext context) { return zone.getId(); }

  /** Parses a zone that is not an offset, or returns an error. */
  int parseRegion(ParseContext context, int index) {
    int end = index;
    while (end < context.limit && end - index < 40 && context.text.charAt(end) > ' ' &&
           context.text.charAt(end) != ']')
      end++;
    for (; end > index; end--) {
      String id = context.text.substring(index, end);
      if (ZoneDatabase.find(id) != null)
        return setZone(context, ZoneId.of(id), end);
    }
    if (context.isCaseSensitive)
      return ~index;
    String[] ids = ZoneDatabase.listIds();
    int found = context.findLongest(index, ids);
    return found < 0 || ZoneDatabase.find(ids[found]) == null
        ? ~index
        : setZone(context, ZoneId.of(ids[found]), index + ids[found].length());
  }

  public boolean format(FormatContext context, StringBuilder out) {
    ZoneId zone = context.getZone(query);
    out.append(zone == null ? "" : getText(zone, context));
    return zone != null;
  }

  public int parse(ParseContext context, int index) {
    if (context.isAt(index, '+') || context.isAt(index, '-'))
      return parseOffset(context, index, "");
    for (String prefix : new String[] {"UTC", "UT", "GMT"})
      if (context.matches(index, prefix) && !context.matches(index, "GMT0"))
        return parseOffset(context, index + prefix.length(), prefix);
    int end = parseRegion(context, index);
    return end < 0 && context.matches(index, "Z") ? setZone(context, ZoneOffset.UTC, index + 1)
                                                  : end;
  }

  private static int parseOffset(ParseContext context, int index, String prefix) {
    ParseContext offsetContext = new ParseContext(context.text, context.formatter);
    offsetContext.limit = context.limit;
    boolean isSigned = context.isAt(index, '+') || context.isAt(index, '-');
    int end = isSigned ? OffsetElement.ID.parseSigned(offsetContext, index) : ~index;
    if (end < 0)
      return prefix.isEmpty() ? end : setZone(context, ZoneId.of(prefix), index);
    long seconds = offsetContext.parsed.values.get(ChronoField.OFFSET_SECONDS);
    if (!ChronoField.OFFSET_SECONDS.range().isValidValue(seconds))
      return ~(index - prefix.length());
    return setZone(context, ZoneId.ofOffset(prefix, ZoneOffset.ofTotalSeconds((int)seconds)), end);
  }

  static int setZone(ParseContext context, ZoneId zone, int end) {
    context.parsed.zone = zone;
    return end;
  }

  public String toString() { return name; }

  /** The name of a zone, which distinguishes daylight saving time unless it is generic. */
  static final class Text extends ZoneElement {
    private final TextStyle style;
    private final boolean isGeneric;
    private final Set<ZoneId> preferredZones;

    Text(TextStyle style, boolean isGeneric, Set<ZoneId> preferredZones) {
      super(TemporalQueries.zone(), "ZoneText(" + Objects.requireNonNull(style, "textStyle") + ")");
      this.style = style == TextStyle.FULL_STANDALONE ? TextStyle.FULL : style;
      this.isGeneric = isGeneric;
      this.preferredZones = preferredZones == null ? null : new HashSet<>(preferredZones);
    }

    String getText(ZoneId zone, FormatContext context) {
      String text = zone instanceof ZoneOffset || style == TextStyle.NARROW
                        ? null
                        : ZoneNames.get(zone.getId(), classify(zone, context.value),
                                        style == TextStyle.FULL, context.formatter.getLocale());
      return text != null ? text : zone.getId();
    }

    private int classify(ZoneId zone, TemporalAccessor value) {
      Instant instant = null;
      if (value.isSupported(ChronoField.INSTANT_SECONDS)) {
        instant = Instant.from(value);
      } else if (value.isSupported(ChronoField.EPOCH_DAY) &&
                 value.isSupported(ChronoField.NANO_OF_DAY)) {
        LocalDateTime local = LocalDateTime.from(value);
        if (zone.getRules().getTransition(local) == null)
          instant = local.atZone(zone).toInstant();
      }
      return isGeneric || instant == null          ? ZoneNames.GENERIC
      : zone.getRules().isDaylightSavings(instant) ? ZoneNames.DAYLIGHT
                                                   : ZoneNames.STANDARD;
    }

    @Cold
    int parseRegion(ParseContext context, int index) {
      int end = ~index;
      Locale locale = context.formatter.getLocale();
      List<String[]> rows = new ArrayList<>();
      if (preferredZones != null)
        for (ZoneId zone : preferredZones)
          rows.add(ZoneNames.getRow(zone.getId(), locale));
      rows.add(ZoneNames.getRow("Etc/UTC", locale));
      Collections.addAll(rows, ZoneNames.getRows(locale));
      for (String[] row : rows) {
        for (int i = style == TextStyle.FULL ? 1 : 2; row != null && i < row.length; i += 2) {
          if (index + row[i].length() > end && context.matches(index, row[i]) &&
              ZoneDatabase.find(row[0]) != null) {
            end = setZone(context, ZoneId.of(row[0]), index + row[i].length());
            context.parsed.hasStandardZoneName = i < ZoneNames.DAYLIGHT;
          }
        }
      }
      ZoneId named = context.parsed.zone;
      int idEnd = super.parseRegion(context, index);
      return idEnd > end || end < 0 ? idEnd : setZone(context, named, end);
    }
  }
}
