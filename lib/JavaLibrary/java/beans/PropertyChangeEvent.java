package java.beans;

import java.util.EventObject;

/** A change of a bound or constrained property. */
public class PropertyChangeEvent extends EventObject {
  private final String propertyName;
  private final Object oldValue, newValue;
  private Object propagationId;

  public PropertyChangeEvent(Object source, String propertyName, Object oldValue, Object newValue) {
    super(source);
    this.propertyName = propertyName;
    this.oldValue = oldValue;
    this.newValue = newValue;
  }

  public String getPropertyName() { return propertyName; }

  public Object getOldValue() { return oldValue; }

  public Object getNewValue() { return newValue; }

  public Object getPropagationId() { return propagationId; }

  public void setPropagationId(Object propagationId) { this.propagationId = propagationId; }

  @Override
  public String toString() {
    return getClass().getName() + "[propertyName=" + getPropertyName() + describeIndex() +
        "; oldValue=" + getOldValue() + "; newValue=" + getNewValue() +
        "; propagationId=" + getPropagationId() + "; source=" + getSource() + "]";
  }

  String describeIndex() { return ""; }

  /** A null value is unknown, so it may differ from any other. */
  static boolean mayDiffer(Object oldValue, Object newValue) {
    return oldValue == null || newValue == null || !oldValue.equals(newValue);
  }
}
