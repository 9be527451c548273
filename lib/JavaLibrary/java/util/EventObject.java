package java.util;

import java.io.Serializable;

/** An event, with the object on which it occurred. */
public class EventObject implements Serializable {
  protected transient Object source;

  public EventObject(Object source) {
    if (source == null)
      throw new IllegalArgumentException("null source");
    this.source = source;
  }

  public Object getSource() { return source; }

  public String toString() { return getClass().getName() + "[source=" + source + "]"; }
}
