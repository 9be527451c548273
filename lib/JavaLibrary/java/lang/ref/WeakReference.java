package java.lang.ref;

/** A reference that does not retain its referent. */
// clang-format off
public non-sealed class WeakReference<T> extends Reference<T> {
  // clang-format on
  public WeakReference(T referent) { this(referent, null); }

  public WeakReference(T referent, ReferenceQueue<? super T> queue) {
    super(queue);
    if (referent != null)
      setWeakReferent(this, referent);
  }
}
