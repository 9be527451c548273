package java.util;

/** Notifies its observers of changes, starting with the one that was added last. */
@Deprecated
public class Observable {
  private final ArrayList<Observer> observers = new ArrayList<Observer>();
  private boolean isChanged;

  public Observable() {}

  public synchronized void addObserver(Observer observer) {
    if (!observers.contains(Objects.requireNonNull(observer)))
      observers.add(observer);
  }

  public synchronized void deleteObserver(Observer observer) { observers.remove(observer); }

  public synchronized void deleteObservers() { observers.clear(); }

  public synchronized int countObservers() { return observers.size(); }

  public void notifyObservers() { notifyObservers(null); }

  public void notifyObservers(Object argument) {
    Object[] snapshot;
    synchronized (this) {
      if (!isChanged)
        return;
      snapshot = observers.toArray();
      clearChanged();
    }
    for (int i = snapshot.length - 1; i >= 0; i--)
      ((Observer)snapshot[i]).update(this, argument);
  }

  public synchronized boolean hasChanged() { return isChanged; }

  protected synchronized void setChanged() { isChanged = true; }

  protected synchronized void clearChanged() { isChanged = false; }
}
