package java.text;

import java.util.Objects;

/** Asks a format for the range of indices that one field occupies in its output. */
public class FieldPosition {
  // The code of a field is one of these plus its constant in NumberFormat or DateFormat.
  static final int NUMBER_CODES = 0;
  static final int DATE_CODES = 100;
  /** The codes from here on are of fields that have no such constant. */
  static final int OTHER_CODES = 200;

  private final Format.Field attribute;
  private final int field;
  private int beginIndex;
  private int endIndex;

  public FieldPosition(int field) { this(null, field); }

  public FieldPosition(Format.Field attribute) { this(attribute, -1); }

  public FieldPosition(Format.Field attribute, int field) {
    this.attribute = attribute;
    this.field = field;
  }

  public Format.Field getFieldAttribute() { return attribute; }

  public int getField() { return field; }

  public int getBeginIndex() { return beginIndex; }

  public void setBeginIndex(int index) { beginIndex = index; }

  public int getEndIndex() { return endIndex; }

  public void setEndIndex(int index) { endIndex = index; }

  final void clear() { beginIndex = endIndex = 0; }

  /** Stores the range of the field {@code code} if it is the first of the requested kind. */
  void record(int code, int begin, int end) {
    boolean isRequested = attribute != null ? attribute.code == code
                                            : code < OTHER_CODES && code % DATE_CODES == field;
    if (isRequested && beginIndex == endIndex) {
      setBeginIndex(begin);
      setEndIndex(end);
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof FieldPosition that && field == that.field &&
        Objects.equals(attribute, that.attribute) && beginIndex == that.beginIndex &&
        endIndex == that.endIndex;
  }

  @Override
  public int hashCode() {
    return field << 24 | beginIndex << 16 | endIndex;
  }

  @Override
  public String toString() {
    return getClass().getName() + "[field=" + field + ",attribute=" + attribute +
        ",beginIndex=" + beginIndex + ",endIndex=" + endIndex + "]";
  }
}
