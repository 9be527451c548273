package java.time;

import java.io.Serializable;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesProvider;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import mincc.Cold;
import mincc.DateTimeSupport;
import mincc.ZoneDatabase;
import mincc.ZoneNames;

/** A fixed offset, or a region whose offset varies. */
public abstract sealed class ZoneId implements Serializable permits ZoneOffset, ZoneRegion {
  public static final Map<String, String> SHORT_IDS = createShortIds();

  ZoneId() {}

  public static ZoneId systemDefault() { return TimeZone.getDefault().toZoneId(); }

  public static Set<String> getAvailableZoneIds() {
    return new HashSet<>(ZoneRulesProvider.getAvailableZoneIds());
  }

  public static ZoneId of(String id, Map<String, String> aliases) {
    Objects.requireNonNull(id, "zoneId");
    String target = Objects.requireNonNull(aliases, "aliasMap").get(id);
    return of(target != null ? target : id);
  }

  @Cold
  public static ZoneId of(String id) {
    if (Objects.requireNonNull(id, "zoneId").length() <= 1 || isSign(id, 0))
      return ZoneOffset.of(id);
    int prefixLength = id.startsWith("UTC") || id.startsWith("GMT") ? 3
                       : id.startsWith("UT")                        ? 2
                                                                    : 0;
    if (id.length() == prefixLength)
      return ofOffset(id, ZoneOffset.UTC);
    if (!isSign(id, prefixLength))
      return ZoneRegion.ofId(id);
    try {
      return ofOffset(id.substring(0, prefixLength), ZoneOffset.of(id.substring(prefixLength)));
    } catch (DateTimeException cause) {
      throw new DateTimeException("Invalid ID for offset-based ZoneId: " + id, cause);
    }
  }

  public static ZoneId ofOffset(String prefix, ZoneOffset offset) {
    Objects.requireNonNull(prefix, "prefix");
    Objects.requireNonNull(offset, "offset");
    if (prefix.isEmpty())
      return offset;
    if (!prefix.equals("GMT") && !prefix.equals("UTC") && !prefix.equals("UT"))
      throw new IllegalArgumentException("prefix should be GMT, UTC or UT, is: " + prefix);
    return new ZoneRegion(offset.getTotalSeconds() == 0 ? prefix : prefix + offset,
                          offset.getRules());
  }

  public static ZoneId from(TemporalAccessor value) {
    return DateTimeSupport.convert(value, "ZoneId", v -> v.query(TemporalQueries.zone()));
  }

  public abstract String getId();

  public String getDisplayName(TextStyle style, Locale locale) {
    boolean isLong = Objects.requireNonNull(style, "textStyle").asNormal() == TextStyle.FULL;
    Objects.requireNonNull(locale, "locale");
    String name = style == TextStyle.NARROW
                      ? null
                      : ZoneNames.get(getId(), ZoneNames.GENERIC, isLong, locale);
    return name != null ? name : getId();
  }

  public abstract ZoneRules getRules();

  public ZoneId normalized() {
    return getRules().isFixedOffset() ? getRules().getOffset(Instant.EPOCH) : this;
  }

  public boolean equals(Object other) {
    return other instanceof ZoneId that && getId().equals(that.getId());
  }

  public int hashCode() { return getId().hashCode(); }

  public String toString() { return getId(); }

  private static boolean isSign(String text, int index) {
    return text.charAt(index) == '+' || text.charAt(index) == '-';
  }

  @Cold
  private static Map<String, String> createShortIds() {
    Map<String, String> ids = new HashMap<>();
    String[] pairs = ZoneDatabase.getShortIds();
    for (int i = 0; i < pairs.length; i += 2)
      ids.put(pairs[i], pairs[i + 1]);
    return Collections.unmodifiableMap(ids);
  }
}
