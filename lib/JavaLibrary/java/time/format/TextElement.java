package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.temporal.TemporalField;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import mincc.LocaleData;

/** A field shown by its name, from {@code customNames} or if that is null, from the locale. */
record TextElement(TemporalField field, TextStyle style, Map<Long, String> customNames)
    implements Element {
  public boolean format(FormatContext context, StringBuilder out) {
    if (context.skips(field))
      return false;
    String name = getNames(style, context.formatter.getLocale()).get(context.value.getLong(field));
    if (name == null)
      return createNumber().format(context, out);
    out.append(name);
    return true;
  }

  public int parse(ParseContext context, int index) {
    Map.Entry<Long, String> best = null;
    boolean hasNames = false;
    for (TextStyle each : context.isStrict ? new TextStyle[] {style} : TextStyle.values()) {
      for (Map.Entry<Long, String> entry :
           getNames(each, context.formatter.getLocale()).entrySet()) {
        hasNames = true;
        if (context.matches(index, entry.getValue()) &&
            (best == null || entry.getValue().length() >= best.getValue().length()))
          best = entry;
      }
    }
    if (best != null)
      return context.setField(field, best.getKey(), index, index + best.getValue().length());
    return hasNames && context.isStrict ? ~index : createNumber().parse(context, index);
  }

  private Map<Long, String> getNames(TextStyle actualStyle, Locale locale) {
    if (customNames != null)
      return customNames;
    String key = field == MONTH_OF_YEAR                     ? "month"
                 : field == DAY_OF_WEEK                     ? "day"
                 : field == AMPM_OF_DAY                     ? "ampm"
                 : field == ERA                             ? "era"
                 : field.toString().equals("QuarterOfYear") ? "quarter"
                                                            : null;
    Map<Long, String> names = new HashMap<>();
    if (key != null)
      for (String name : LocaleData.forDates(locale).getNames(key, actualStyle.ordinal()))
        names.put(field.range().getMinimum() + names.size(), name);
    return names;
  }

  private Element createNumber() { return new NumberElement(field, 1, 19, SignStyle.NORMAL); }

  public String toString() {
    return "Text(" + field + (style == TextStyle.FULL ? ")" : "," + style + ")");
  }
}
