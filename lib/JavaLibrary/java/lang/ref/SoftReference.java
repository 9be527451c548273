package java.lang.ref;

import mincc.Symbol;

/** A reference that retains its referent until the heap is exhausted. */
// clang-format off
public non-sealed class SoftReference<T> extends Reference<T> {
  // clang-format on
  /** The strong reference that the collector drops before it throws OutOfMemoryError. */
  private Object retainedReferent;

  public SoftReference(T referent) { this(referent, null); }

  public SoftReference(T referent, ReferenceQueue<? super T> queue) {
    super(queue);
    if (referent != null)
      setSoftReferent(this, referent);
  }

  @Override
  public T get() {
    return super.get();
  }

  @Symbol("mincc_reference_set_soft")
  private static native void setSoftReferent(SoftReference<?> reference, Object referent);
}
