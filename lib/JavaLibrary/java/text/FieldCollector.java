package java.text;

import java.util.ArrayList;
import java.util.List;

/** Records every field that a format writes, for formatToCharacterIterator. */
final class FieldCollector extends FieldPosition {
  private record Range(int code, int begin, int end) {}

  private final List<Range> ranges = new ArrayList<>();

  private FieldCollector() { super(0); }

  static AttributedCharacterIterator collect(Format format, Object value, Format.Field[] fields) {
    FieldCollector collector = new FieldCollector();
    AttributedString text =
        new AttributedString(format.format(value, new StringBuffer(), collector).toString());
    for (Range range : collector.ranges)
      for (Format.Field field : fields)
        if (field.code == range.code && range.begin < range.end)
          text.addAttribute(field, field, range.begin, range.end);
    return text.getIterator();
  }

  @Override
  void record(int code, int begin, int end) {
    ranges.add(new Range(code, begin, end));
  }
}
