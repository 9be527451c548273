package java.util;

/** Receives the notifications of an {@link Observable}. */
@Deprecated
public interface Observer {
  void update(Observable source, Object argument);
}
