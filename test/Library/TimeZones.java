// Zones of the system's database, in ZoneRules, ZonedDateTime, TimeZone, Calendar and Date. The
// rules used here are long settled, so the version of the database does not matter.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.text.SimpleDateFormat;
import java.time.*;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneRules;
import java.util.*;

public class TimeZones {
  static final ZoneId NEW_YORK = ZoneId.of("America/New_York");
  static final LocalDateTime GAP = LocalDateTime.of(2021, 3, 14, 2, 30);
  static final LocalDateTime OVERLAP = LocalDateTime.of(2021, 11, 7, 1, 30);

  static void checkRules() {
    ZoneRules rules = NEW_YORK.getRules();
    Show.values(rules.getValidOffsets(GAP), rules.getValidOffsets(OVERLAP),
                rules.getTransition(GAP));
    Instant future = LocalDate.of(2100, 7, 1).atStartOfDay().toInstant(ZoneOffset.UTC);
    Show.values(rules.previousTransition(future), rules.nextTransition(future));
    for (String id :
         List.of("Europe/Dublin", "Australia/Lord_Howe", "Asia/Jerusalem", "Asia/Kolkata")) {
      ZoneRules other = ZoneId.of(id).getRules();
      Instant summer = Instant.ofEpochSecond(1_593_561_600);
      Show.values(other.getOffset(summer), other.getDaylightSavings(summer),
                  other.previousTransition(summer));
    }
    for (String id : List.of("UTC+1", "-0130", "Z", "Europe/Atlantis", "Europe/../Europe/Paris",
                             "Europe", "+19", "a b"))
      Show.outcome(() -> ZoneId.of(id));
  }

  static void checkZonedArithmetic() {
    Show.values(GAP.atZone(NEW_YORK), OVERLAP.atZone(NEW_YORK),
                OVERLAP.atZone(NEW_YORK).withLaterOffsetAtOverlap());
    ZonedDateTime noon = GAP.minusDays(1).withHour(12).atZone(NEW_YORK);
    Show.values(noon.plusDays(1), noon.plusHours(24),
                ChronoUnit.HOURS.between(noon, noon.plusDays(1)));
    Show.values(noon.withZoneSameInstant(ZoneId.of("Asia/Tokyo")),
                noon.toOffsetDateTime().toOffsetTime());
    Show.values(LocalDate.of(2018, 11, 4).atStartOfDay(ZoneId.of("America/Sao_Paulo")));
    Show.outcome(() -> ZonedDateTime.ofStrict(GAP, ZoneOffset.ofHours(-5), NEW_YORK));
    Show.values(LocalDateTime.now(
        Clock.offset(Clock.fixed(noon.toInstant(), NEW_YORK), Duration.ofHours(20))));
  }

  @SuppressWarnings("deprecation")
  static void checkLegacyClasses() throws Exception {
    TimeZone.setDefault(TimeZone.getTimeZone(NEW_YORK));
    Calendar calendar = new GregorianCalendar(2021, Calendar.NOVEMBER, 7, 1, 30);
    Show.values(calendar.getTime(), new Date(121, 2, 14, 2, 30), String.format("%tc", 0L));
    calendar.roll(Calendar.MONTH, 8);
    calendar.set(Calendar.DAY_OF_WEEK, Calendar.FRIDAY);
    Show.values(calendar.getTime(), calendar.get(Calendar.DST_OFFSET),
                calendar.getActualMaximum(Calendar.WEEK_OF_MONTH));
    SimpleDateFormat format = new SimpleDateFormat("YYYY-'W'ww-u HH:mm zzzz");
    Show.values(format.format(calendar.getTime()), format.parse("2020-W53-5 12:00 PST"));
    for (String id : List.of("GMT+5:30", "GMT-0100", "GMT+24", "Nowhere", "Europe/Paris"))
      Show.values(TimeZone.getTimeZone(id).getID(), TimeZone.getTimeZone(id).getDisplayName());
    TimeZone simple =
        new SimpleTimeZone(3_600_000, "Simple", Calendar.MARCH, -1, Calendar.SUNDAY, 7_200_000,
                           Calendar.OCTOBER, -1, Calendar.SUNDAY, 10_800_000);
    Show.values(simple.getOffset(1_616_893_199_999L), simple.getOffset(1_616_893_200_000L), simple);
  }

  public static void main(String[] arguments) throws Exception {
    checkRules();
    checkZonedArithmetic();
    checkLegacyClasses();
  }
}
