// The default time zone, a missing time-zone database, and a locale that has no names for zones.
// RUN: %mincc -O0 %s -o %t
// RUN: env TZ=:Asia/Tokyo %t default | FileCheck %s --check-prefix=VARIABLE
// RUN: env TZ=Asia/Tokyo %t property | FileCheck %s --check-prefix=PROPERTY
// RUN: env TZ=ABC-3 %t default | FileCheck %s --check-prefix=POSIX
// RUN: env TZ=UTC TZDIR=%t.absent %t default | FileCheck %s --check-prefix=UTC
// RUN: env TZDIR=%t.absent not %t region 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: env TZDIR=%t.absent not %t legacy 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: not %t locale 2>&1 | FileCheck %s --check-prefix=LOCALE

import java.time.*;
import java.time.format.TextStyle;
import java.util.*;

public class DateEnvironment {
  public static void main(String[] arguments) {
    switch (arguments[0]) {
    case "property" -> System.setProperty("user.timezone", "Europe/Paris");
    case "region" -> ZoneId.of("Europe/Paris");
    case "legacy" -> TimeZone.getTimeZone("Europe/Paris");
    case "locale" -> ZoneId.of("Europe/Paris").getDisplayName(TextStyle.FULL, Locale.of("sw"));
    default -> {
    }
    }
    System.out.println(ZoneId.systemDefault() + " " + new Date(0));
  }
}

// VARIABLE: Asia/Tokyo Thu Jan 01 09:00:00 JST 1970
// PROPERTY: Europe/Paris Thu Jan 01 01:00:00 CET 1970
// POSIX: GMT+03:00 Thu Jan 01 03:00:00 GMT+03:00 1970
// UTC: UTC Thu Jan 01 00:00:00 UTC 1970
// ABSENT: Europe/Paris{{.*}}there is no time-zone database
// LOCALE: error: mincc does not support the names of time zones in the locale 'sw'
