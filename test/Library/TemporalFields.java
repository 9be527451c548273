// Fields, adjusters and week numbering in java.time, and DateTimeFormatter's builder and
// resolution. RUN: %run-configurations %s %S/Inputs/Show.java

import static java.time.format.DateTimeFormatter.*;
import static java.time.temporal.ChronoField.*;

import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.List;

public class TemporalFields {
  static final ZonedDateTime SAMPLE =
      ZonedDateTime.parse("2021-01-03T15:04:05.06+01:00[Europe/Paris]");

  static void checkFields() {
    for (ChronoField field : ChronoField.values())
      Show.values(field, SAMPLE.getLong(field), SAMPLE.range(field), SAMPLE.with(field, 1));
    for (TemporalField field :
         List.of(IsoFields.DAY_OF_QUARTER, IsoFields.WEEK_OF_WEEK_BASED_YEAR,
                 WeekFields.SUNDAY_START.weekOfYear(), WeekFields.ISO.weekOfMonth()))
      Show.values(field, SAMPLE.get(field), SAMPLE.range(field), SAMPLE.with(field, 2));
    LocalDate date = SAMPLE.toLocalDate();
    Show.values(date.with(TemporalAdjusters.lastInMonth(DayOfWeek.FRIDAY)),
                date.with(TemporalAdjusters.next(DayOfWeek.SUNDAY)), date.with(MonthDay.of(2, 29)));
    Show.outcome(() -> date.get(HOUR_OF_DAY));
    Show.outcome(() -> Instant.from(date));
    Show.values(Duration.parse("-P1DT-2H0.5S"), Period.parse("P1Y2W-3D"),
                Instant.parse("2016-12-31T23:59:60Z"));
    Show.outcome(() -> Duration.parse("P1DT"));
  }

  static void checkFormats() {
    for (DateTimeFormatter formatter :
         List.of(ISO_WEEK_DATE, ISO_ORDINAL_DATE, BASIC_ISO_DATE, RFC_1123_DATE_TIME,
                 ofPattern("yyyyMMddHHmmssSSS"), ofPattern("YYYY-ww-e QQQ G O"),
                 ofPattern("ppd/M/yy h:mm B[ z]"), ofLocalizedDate(FormatStyle.FULL)))
      Show.values(formatter.format(SAMPLE), LocalDate.parse(formatter.format(SAMPLE), formatter));
    for (ResolverStyle style : ResolverStyle.values())
      for (String text : List.of("2021-02-30 10", "2021-02-28 24", "2021-13-01 00"))
        Show.outcome(
            () -> LocalDateTime.parse(text, ofPattern("uuuu-MM-dd HH").withResolverStyle(style)));
    DateTimeFormatter built = new DateTimeFormatterBuilder()
                                  .parseCaseInsensitive()
                                  .appendPattern("MMM[ d]")
                                  .parseDefaulting(DAY_OF_MONTH, 1)
                                  .toFormatter();
    Show.values(MonthDay.parse("FEB", built), MonthDay.parse("mar 9", built), ISO_DATE_TIME);
    Show.outcome(() -> LocalDate.parse("Mon 2021-01-03", ofPattern("EEE uuuu-MM-dd")));
    Show.values(String.format("%1$tc|%1$tF %1$tN|%2$tB", SAMPLE, Month.MAY));
    Show.outcome(() -> String.format("%tT", SAMPLE.toLocalDate()));
  }

  public static void main(String[] arguments) {
    checkFields();
    checkFormats();
  }
}
