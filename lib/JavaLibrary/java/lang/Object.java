package java.lang;

import mincc.Cold;
import mincc.Enables;
import mincc.Internal;
import mincc.Machine;
import mincc.Threads;
import mincc.Types;

/** The root of every class. */
public class Object {
  public Object() {}

  public final Class<?> getClass() {
    // getDeclaringClass registers the enum's values method with its Class object.
    if (this instanceof Enum<?> constant)
      constant.getDeclaringClass();
    return Class.ofType(Machine.getType(this));
  }

  public int hashCode() { return Machine.identityHash(this); }

  public boolean equals(Object other) { return this == other; }

  protected Object clone() throws CloneNotSupportedException {
    if (!(this instanceof Cloneable))
      throw new CloneNotSupportedException(Types.getClassName(this));
    return Machine.copy(this);
  }

  @Cold
  public String toString() {
    return Types.getClassName(this) + "@" + Integer.toHexString(hashCode());
  }

  @Enables("threads")
  public final void notify() {
    Threads.notifyWaiters(this, false);
  }

  @Enables("threads")
  public final void notifyAll() {
    Threads.notifyWaiters(this, true);
  }

  @Enables("threads")
  public final void wait() throws InterruptedException {
    wait(0);
  }

  @Enables("threads")
  public final void wait(long milliseconds) throws InterruptedException {
    Threads.waitForNotification(this, Threads.toWaitTimeout(milliseconds, 0));
  }

  @Enables("threads")
  public final void wait(long milliseconds, int nanoseconds) throws InterruptedException {
    if (milliseconds < 0)
      throw new IllegalArgumentException("timeoutMillis value is negative");
    Threads.waitForNotification(this, Threads.toWaitTimeout(milliseconds, nanoseconds));
  }

  /** Never called: the specification does not promise that a finalizer runs. */
  @Deprecated
  protected void finalize() throws Throwable {}
}
