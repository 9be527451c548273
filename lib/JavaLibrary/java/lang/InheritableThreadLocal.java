package java.lang;

import mincc.Enables;

/** A thread-local variable whose value a new thread derives from that of its parent. */
public class InheritableThreadLocal<T> extends ThreadLocal<T> {
  @Enables("inheritable-thread-locals")
  public InheritableThreadLocal() {}

  protected T childValue(T parentValue) { return parentValue; }
}
