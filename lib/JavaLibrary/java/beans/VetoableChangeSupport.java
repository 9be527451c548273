package java.beans;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;

/** Keeps the listeners of a bean's constrained properties, and notifies them. */
public class VetoableChangeSupport implements Serializable {
  private final ListenerTable<VetoableChangeListener> listeners = new ListenerTable<>();
  private final Object source;

  public VetoableChangeSupport(Object source) { this.source = Objects.requireNonNull(source); }

  public void addVetoableChangeListener(VetoableChangeListener listener) {
    if (listener instanceof VetoableChangeListenerProxy proxy)
      addVetoableChangeListener(proxy.getPropertyName(), proxy.getListener());
    else if (listener != null)
      listeners.add(null, listener);
  }

  public void addVetoableChangeListener(String name, VetoableChangeListener listener) {
    if (name != null && unwrapProxies(listener) != null)
      listeners.add(name, unwrapProxies(listener));
  }

  public void removeVetoableChangeListener(VetoableChangeListener listener) {
    if (listener instanceof VetoableChangeListenerProxy proxy)
      removeVetoableChangeListener(proxy.getPropertyName(), proxy.getListener());
    else if (listener != null)
      listeners.remove(null, listener);
  }

  public void removeVetoableChangeListener(String name, VetoableChangeListener listener) {
    if (name != null && unwrapProxies(listener) != null)
      listeners.remove(name, unwrapProxies(listener));
  }

  public VetoableChangeListener[] getVetoableChangeListeners() {
    return listeners.getAll(VetoableChangeListenerProxy::new)
        .toArray(new VetoableChangeListener[0]);
  }

  public VetoableChangeListener[] getVetoableChangeListeners(String name) {
    return listeners.getNamed(name).toArray(new VetoableChangeListener[0]);
  }

  public boolean hasListeners(String name) { return listeners.hasListeners(name); }

  public void fireVetoableChange(String name, Object oldValue, Object newValue)
      throws PropertyVetoException {
    if (PropertyChangeEvent.mayDiffer(oldValue, newValue))
      fireVetoableChange(new PropertyChangeEvent(source, name, oldValue, newValue));
  }

  public void fireVetoableChange(String name, int oldValue, int newValue)
      throws PropertyVetoException {
    if (oldValue != newValue)
      fireVetoableChange(name, Integer.valueOf(oldValue), Integer.valueOf(newValue));
  }

  public void fireVetoableChange(String name, boolean oldValue, boolean newValue)
      throws PropertyVetoException {
    if (oldValue != newValue)
      fireVetoableChange(name, Boolean.valueOf(oldValue), Boolean.valueOf(newValue));
  }

  public void fireVetoableChange(PropertyChangeEvent event) throws PropertyVetoException {
    if (!PropertyChangeEvent.mayDiffer(event.getOldValue(), event.getNewValue()))
      return;
    List<VetoableChangeListener> recipients = listeners.getRecipients(event.getPropertyName());
    for (int i = 0; i < recipients.size(); i++)
      try {
        recipients.get(i).vetoableChange(event);
      } catch (PropertyVetoException veto) {
        revertChange(event, recipients.subList(0, i));
        throw veto;
      }
  }

  private void revertChange(PropertyChangeEvent event, List<VetoableChangeListener> notified) {
    PropertyChangeEvent reversal = new PropertyChangeEvent(
        source, event.getPropertyName(), event.getNewValue(), event.getOldValue());
    for (VetoableChangeListener listener : notified)
      try {
        listener.vetoableChange(reversal);
      } catch (PropertyVetoException ignored) {
        // A reversal cannot be vetoed.
      }
  }

  private static VetoableChangeListener unwrapProxies(VetoableChangeListener listener) {
    while (listener instanceof VetoableChangeListenerProxy proxy)
      listener = proxy.getListener();
    return listener;
  }
}
