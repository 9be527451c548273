package java.time.zone;

import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import mincc.Cold;
import mincc.ZoneDatabase;
import mincc.ZoneTable;

/** The zones of the system's database. */
public abstract class ZoneRulesProvider {
  private ZoneRulesProvider() {}

  @Cold
  public static Set<String> getAvailableZoneIds() {
    if (ZoneDatabase.isAbsent())
      throw new ZoneRulesException("Cannot list time zones: " + ZoneDatabase.ABSENCE_REASON);
    Set<String> ids = new HashSet<>();
    for (String id : ZoneDatabase.listIds())
      if (ZoneDatabase.resolveShortId(id) == null)
        ids.add(id);
    return Collections.unmodifiableSet(ids);
  }

  public static ZoneRules getRules(String id, boolean forCaching) {
    ZoneTable table = ZoneDatabase.find(Objects.requireNonNull(id, "zoneId"));
    if (table == null)
      throw new ZoneRulesException(
          "Unknown time-zone ID: " + id +
          (ZoneDatabase.isAbsent() ? " (" + ZoneDatabase.ABSENCE_REASON + ")" : ""));
    return new ZoneRules(table, null);
  }
}
