package java.beans;

import java.util.EventListener;

/** Receives the changes of bound properties. */
public interface PropertyChangeListener extends EventListener {
  void propertyChange(PropertyChangeEvent event);
}
