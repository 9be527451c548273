package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.chrono.IsoChronology;
import java.time.temporal.IsoFields;
import java.util.HashMap;
import java.util.Map;
import mincc.Cold;

/** Builds the constants of DateTimeFormatter. */
final class StandardFormats {
  private StandardFormats() {}

  @Cold
  static DateTimeFormatter createLocalDate() {
    return finish(new DateTimeFormatterBuilder()
                      .appendValue(YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
                      .appendLiteral('-')
                      .appendValue(MONTH_OF_YEAR, 2)
                      .appendLiteral('-')
                      .appendValue(DAY_OF_MONTH, 2));
  }

  @Cold
  static DateTimeFormatter createLocalTime() {
    return finish(appendTime(new DateTimeFormatterBuilder())
                      .optionalStart()
                      .appendFraction(NANO_OF_SECOND, 0, 9, true));
  }

  @Cold
  static DateTimeFormatter createLocalDateTime() {
    return finish(start()
                      .append(DateTimeFormatter.ISO_LOCAL_DATE)
                      .appendLiteral('T')
                      .append(DateTimeFormatter.ISO_LOCAL_TIME));
  }

  @Cold
  static DateTimeFormatter appendOffset(DateTimeFormatter local, boolean isOptional) {
    DateTimeFormatterBuilder builder = start().append(local);
    return finish((isOptional ? builder.optionalStart() : builder).appendOffsetId());
  }

  @Cold
  static DateTimeFormatter createOffsetDateTime() {
    return finish(start()
                      .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                      .parseLenient()
                      .appendOffsetId()
                      .parseStrict());
  }

  @Cold
  static DateTimeFormatter createZonedDateTime() {
    return finishWithRegion(
        new DateTimeFormatterBuilder().append(DateTimeFormatter.ISO_OFFSET_DATE_TIME));
  }

  @Cold
  static DateTimeFormatter createDateTime() {
    return finishWithRegion(new DateTimeFormatterBuilder()
                                .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                                .optionalStart()
                                .appendOffsetId());
  }

  @Cold
  static DateTimeFormatter createOrdinalDate() {
    return finish(start()
                      .appendValue(YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
                      .appendLiteral('-')
                      .appendValue(DAY_OF_YEAR, 3)
                      .optionalStart()
                      .appendOffsetId());
  }

  @Cold
  static DateTimeFormatter createWeekDate() {
    return finish(start()
                      .appendValue(IsoFields.WEEK_BASED_YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
                      .appendLiteral("-W")
                      .appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2)
                      .appendLiteral('-')
                      .appendValue(DAY_OF_WEEK, 1)
                      .optionalStart()
                      .appendOffsetId());
  }

  @Cold
  static DateTimeFormatter createInstant() {
    return finish(start().appendInstant());
  }

  @Cold
  static DateTimeFormatter createBasicDate() {
    return finish(start()
                      .appendValue(YEAR, 4)
                      .appendValue(MONTH_OF_YEAR, 2)
                      .appendValue(DAY_OF_MONTH, 2)
                      .optionalStart()
                      .parseLenient()
                      .appendOffset("+HHMMss", "Z")
                      .parseStrict());
  }

  @Cold
  static DateTimeFormatter createRfc1123() {
    DateTimeFormatterBuilder date =
        start()
            .parseLenient()
            .optionalStart()
            .appendText(DAY_OF_WEEK, numberNames("MonTueWedThuFriSatSun"))
            .appendLiteral(", ")
            .optionalEnd()
            .appendValue(DAY_OF_MONTH, 1, 2, SignStyle.NOT_NEGATIVE)
            .appendLiteral(' ')
            .appendText(MONTH_OF_YEAR, numberNames("JanFebMarAprMayJunJulAugSepOctNovDec"))
            .appendLiteral(' ')
            .appendValue(YEAR, 4)
            .appendLiteral(' ');
    return finish(appendTime(date).optionalEnd().appendLiteral(' ').appendOffset("+HHMM", "GMT"))
        .withResolverStyle(ResolverStyle.SMART);
  }

  /** Numbers the three-letter names in {@code names} from 1. */
  private static Map<Long, String> numberNames(String names) {
    Map<Long, String> numbered = new HashMap<>();
    for (int i = 0; i < names.length(); i += 3)
      numbered.put(i / 3 + 1L, names.substring(i, i + 3));
    return numbered;
  }

  /** It leaves the optional section of the seconds open. */
  private static DateTimeFormatterBuilder appendTime(DateTimeFormatterBuilder builder) {
    return builder.appendValue(HOUR_OF_DAY, 2)
        .appendLiteral(':')
        .appendValue(MINUTE_OF_HOUR, 2)
        .optionalStart()
        .appendLiteral(':')
        .appendValue(SECOND_OF_MINUTE, 2);
  }

  private static DateTimeFormatterBuilder start() {
    return new DateTimeFormatterBuilder().parseCaseInsensitive();
  }

  private static DateTimeFormatter finishWithRegion(DateTimeFormatterBuilder builder) {
    return finish(builder.optionalStart()
                      .appendLiteral('[')
                      .parseCaseSensitive()
                      .appendZoneRegionId()
                      .appendLiteral(']'));
  }

  private static DateTimeFormatter finish(DateTimeFormatterBuilder builder) {
    return builder.toFormatter()
        .withResolverStyle(ResolverStyle.STRICT)
        .withChronology(IsoChronology.INSTANCE);
  }
}
