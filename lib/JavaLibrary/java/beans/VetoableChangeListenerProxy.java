package java.beans;

import java.util.EventListenerProxy;

/** A listener together with the name of the constrained property that it listens to. */
public class VetoableChangeListenerProxy
    extends EventListenerProxy<VetoableChangeListener> implements VetoableChangeListener {
  private final String propertyName;

  public VetoableChangeListenerProxy(String propertyName, VetoableChangeListener listener) {
    super(listener);
    this.propertyName = propertyName;
  }

  public void vetoableChange(PropertyChangeEvent event) throws PropertyVetoException {
    getListener().vetoableChange(event);
  }

  public String getPropertyName() { return propertyName; }
}
