package java.beans;

import java.util.EventListener;

/** Receives the changes of constrained properties. */
public interface VetoableChangeListener extends EventListener {
  void vetoableChange(PropertyChangeEvent event) throws PropertyVetoException;
}
