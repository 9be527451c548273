package java.beans;

import java.util.EventListenerProxy;

/** A listener together with the name of the bound property that it listens to. */
public class PropertyChangeListenerProxy
    extends EventListenerProxy<PropertyChangeListener> implements PropertyChangeListener {
  private final String propertyName;

  public PropertyChangeListenerProxy(String propertyName, PropertyChangeListener listener) {
    super(listener);
    this.propertyName = propertyName;
  }

  public void propertyChange(PropertyChangeEvent event) { getListener().propertyChange(event); }

  public String getPropertyName() { return propertyName; }
}
