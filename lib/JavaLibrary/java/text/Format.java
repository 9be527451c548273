package java.text;

import java.io.Serializable;
import mincc.Machine;

/** Turns objects into text and back. */
public abstract class Format implements Serializable, Cloneable {
  /** Identifies a field in the output of a format. */
  public static class Field extends AttributedCharacterIterator.Attribute {
    /** The number that FieldPosition.record takes, or -1 for a field that a program defined. */
    final int code;

    protected Field(String name) { this(name, -1); }

    Field(String name, int code) {
      super(name);
      this.code = code;
    }
  }

  protected Format() {}

  public final String format(Object value) {
    return format(value, new StringBuffer(), new FieldPosition(0)).toString();
  }

  public abstract StringBuffer format(Object value, StringBuffer out, FieldPosition position);

  public AttributedCharacterIterator formatToCharacterIterator(Object value) {
    return new AttributedString(format(value)).getIterator();
  }

  public abstract Object parseObject(String text, ParsePosition position);

  public Object parseObject(String text) throws ParseException {
    ParsePosition position = new ParsePosition(0);
    Object value = parseObject(text, position);
    if (position.index == 0)
      throw new ParseException("Format.parseObject(String) failed", position.errorIndex);
    return value;
  }

  @Override
  public Object clone() {
    return Machine.copy(this);
  }
}
