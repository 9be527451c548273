package java.beans;

import java.io.Serializable;
import java.util.Objects;

/** Keeps the listeners of a bean's bound properties, and notifies them. */
public class PropertyChangeSupport implements Serializable {
  private final ListenerTable<PropertyChangeListener> listeners = new ListenerTable<>();
  private final Object source;

  public PropertyChangeSupport(Object source) { this.source = Objects.requireNonNull(source); }

  public void addPropertyChangeListener(PropertyChangeListener listener) {
    if (listener instanceof PropertyChangeListenerProxy proxy)
      addPropertyChangeListener(proxy.getPropertyName(), proxy.getListener());
    else if (listener != null)
      listeners.add(null, listener);
  }

  public void addPropertyChangeListener(String name, PropertyChangeListener listener) {
    if (name != null && unwrapProxies(listener) != null)
      listeners.add(name, unwrapProxies(listener));
  }

  public void removePropertyChangeListener(PropertyChangeListener listener) {
    if (listener instanceof PropertyChangeListenerProxy proxy)
      removePropertyChangeListener(proxy.getPropertyName(), proxy.getListener());
    else if (listener != null)
      listeners.remove(null, listener);
  }

  public void removePropertyChangeListener(String name, PropertyChangeListener listener) {
    if (name != null && unwrapProxies(listener) != null)
      listeners.remove(name, unwrapProxies(listener));
  }

  public PropertyChangeListener[] getPropertyChangeListeners() {
    return listeners.getAll(PropertyChangeListenerProxy::new)
        .toArray(new PropertyChangeListener[0]);
  }

  public PropertyChangeListener[] getPropertyChangeListeners(String name) {
    return listeners.getNamed(name).toArray(new PropertyChangeListener[0]);
  }

  public boolean hasListeners(String name) { return listeners.hasListeners(name); }

  public void firePropertyChange(String name, Object oldValue, Object newValue) {
    if (PropertyChangeEvent.mayDiffer(oldValue, newValue))
      firePropertyChange(new PropertyChangeEvent(source, name, oldValue, newValue));
  }

  public void firePropertyChange(String name, int oldValue, int newValue) {
    if (oldValue != newValue)
      firePropertyChange(name, Integer.valueOf(oldValue), Integer.valueOf(newValue));
  }

  public void firePropertyChange(String name, boolean oldValue, boolean newValue) {
    if (oldValue != newValue)
      firePropertyChange(name, Boolean.valueOf(oldValue), Boolean.valueOf(newValue));
  }

  public void firePropertyChange(PropertyChangeEvent event) {
    if (PropertyChangeEvent.mayDiffer(event.getOldValue(), event.getNewValue()))
      for (PropertyChangeListener listener : listeners.getRecipients(event.getPropertyName()))
        listener.propertyChange(event);
  }

  public void fireIndexedPropertyChange(String name, int index, Object oldValue, Object newValue) {
    if (PropertyChangeEvent.mayDiffer(oldValue, newValue))
      firePropertyChange(new IndexedPropertyChangeEvent(source, name, oldValue, newValue, index));
  }

  public void fireIndexedPropertyChange(String name, int index, int oldValue, int newValue) {
    if (oldValue != newValue)
      fireIndexedPropertyChange(name, index, Integer.valueOf(oldValue), Integer.valueOf(newValue));
  }

  public void fireIndexedPropertyChange(String name, int index, boolean oldValue,
                                        boolean newValue) {
    if (oldValue != newValue)
      fireIndexedPropertyChange(name, index, Boolean.valueOf(oldValue), Boolean.valueOf(newValue));
  }

  private static PropertyChangeListener unwrapProxies(PropertyChangeListener listener) {
    while (listener instanceof PropertyChangeListenerProxy proxy)
      listener = proxy.getListener();
    return listener;
  }
}
