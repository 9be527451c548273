package java.time;

import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesProvider;

/** A zone that has a name. */
final class ZoneRegion extends ZoneId {
  private final String id;
  private final ZoneRules rules;

  ZoneRegion(String id, ZoneRules rules) {
    this.id = id;
    this.rules = rules;
  }

  static ZoneRegion ofId(String id) {
    for (int i = 0; i < id.length(); i++) {
      char c = id.charAt(i);
      boolean isLetter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
      if (!isLetter && (i == 0 || "0123456789/~._+-".indexOf(c) < 0))
        throw new DateTimeException("Invalid ID for region-based ZoneId, invalid format: " + id);
    }
    return new ZoneRegion(id, ZoneRulesProvider.getRules(id, true));
  }

  public String getId() { return id; }

  public ZoneRules getRules() { return rules; }
}
