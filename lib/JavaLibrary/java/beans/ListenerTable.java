package java.beans;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiFunction;

/** The listeners of each property. The name null stands for all properties. */
final class ListenerTable<L> {
  private final HashMap<String, ArrayList<L>> listeners = new HashMap<>();

  synchronized void add(String name, L listener) {
    listeners.computeIfAbsent(name, key -> new ArrayList<>()).add(listener);
  }

  synchronized void remove(String name, L listener) {
    ArrayList<L> list = listeners.get(name);
    if (list != null && list.remove(listener) && list.isEmpty())
      listeners.remove(name);
  }

  synchronized boolean hasListeners(String name) {
    return listeners.containsKey(null) || listeners.containsKey(name);
  }

  /** Returns the listeners that were added for the property {@code name} alone. */
  synchronized List<L> getNamed(String name) {
    return name == null ? List.of() : new ArrayList<>(getList(name));
  }

  /** Returns a copy, so that a listener may add or remove listeners. */
  synchronized List<L> getRecipients(String name) {
    ArrayList<L> recipients = new ArrayList<>(getList(null));
    recipients.addAll(getNamed(name));
    return recipients;
  }

  synchronized List<L> getAll(BiFunction<String, L, L> createProxy) {
    List<L> all = getRecipients(null);
    for (String name : listeners.keySet())
      for (L listener : getNamed(name))
        all.add(createProxy.apply(name, listener));
    return all;
  }

  private List<L> getList(String name) {
    return listeners.containsKey(name) ? listeners.get(name) : List.of();
  }
}
