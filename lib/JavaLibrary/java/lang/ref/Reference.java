package java.lang.ref;

import mincc.Machine;
import mincc.Symbol;

/** A reference that the collector clears once its referent is not strongly reachable. */
public abstract sealed class Reference<T> permits PhantomReference, SoftReference, WeakReference {
  // References.cpp has the same layout. The collector writes these fields, which the optimiser
  // does not expect, so only natives read them.
  private long referentAddress;
  private ReferenceQueue<? super T> queue;
  private Reference<?> nextInQueue;

  Reference(ReferenceQueue<? super T> queue) { this.queue = queue; }

  public static void reachabilityFence(Object value) {
    if (value != null)
      Machine.keepAlive(value);
  }

  public T get() { return (T)getReferent(this); }

  public final boolean refersTo(T value) { return getReferent(this) == value; }

  public void clear() { clear(this); }

  public boolean enqueue() { return enqueue(this); }

  @Deprecated
  public boolean isEnqueued() {
    return isEnqueued(this);
  }

  @Override
  protected Object clone() throws CloneNotSupportedException {
    throw new CloneNotSupportedException();
  }

  @Symbol("mincc_reference_set_weak")
  static native void setWeakReferent(Reference<?> reference, Object referent);

  @Symbol("mincc_reference_get") private static native Object getReferent(Reference<?> reference);

  @Symbol("mincc_reference_clear") private static native void clear(Reference<?> reference);

  @Symbol("mincc_reference_enqueue") private static native boolean enqueue(Reference<?> reference);

  @Symbol("mincc_reference_is_enqueued")
  private static native boolean isEnqueued(Reference<?> reference);
}
