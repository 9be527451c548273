package mincc;

import static java.time.temporal.ChronoField.*;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.chrono.ChronoZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.IllegalFormatConversionException;
import java.util.Locale;

/** The fields of a value of java.time, for the conversion %t. */
public final class TemporalFormat extends TimeFormat {
  private final TemporalAccessor value;

  private TemporalFormat(TemporalAccessor value, Locale locale) {
    super(locale);
    this.value = value;
  }

  @Cold
  public static String format(TemporalAccessor value, char field, Locale locale) {
    return new TemporalFormat(value, locale).format(field);
  }

  protected String formatSimple(char field) {
    try {
      return super.formatSimple(field);
    } catch (DateTimeException missingField) {
      throw new IllegalFormatConversionException(field, value.getClass());
    }
  }

  protected long getValue(char field) {
    if (field == 'Q')
      return value.getLong(INSTANT_SECONDS) * 1000 + value.getLong(MILLI_OF_SECOND);
    return value.getLong(switch (field) {
      case 'H' -> HOUR_OF_DAY;
      case 'M' -> MINUTE_OF_HOUR;
      case 'S' -> SECOND_OF_MINUTE;
      case 'N' -> NANO_OF_SECOND;
      case 'z' -> OFFSET_SECONDS;
      case 's' -> INSTANT_SECONDS;
      case 'Y' -> YEAR_OF_ERA;
      case 'm' -> MONTH_OF_YEAR;
      case 'd' -> DAY_OF_MONTH;
      case 'j' -> DAY_OF_YEAR;
      default -> DAY_OF_WEEK;
    });
  }

  protected String formatIsoYear() {
    long year = value.isSupported(YEAR) ? value.getLong(YEAR) : 1;
    if (year < 1)
      return (year < 0 ? "-" : "") + formatNumber(-year, 4);
    return (year > 9999 ? "+" : "") + formatSimple('Y');
  }

  protected String getZoneName() {
    if (!(value instanceof ChronoZonedDateTime<?> zoned))
      return ZoneId.from(value).getId();
    ZoneId zone = zoned.getZone();
    int kind = zone.getRules().isDaylightSavings(zoned.toInstant()) ? ZoneNames.DAYLIGHT
                                                                    : ZoneNames.STANDARD;
    String name = ZoneNames.get(zone.getId(), kind, false, locale);
    return name != null ? name : zone.getId();
  }
}
