package java.lang.ref;

/** A reference that only reports that its referent has become unreachable. */
// clang-format off
public non-sealed class PhantomReference<T> extends Reference<T> {
  // clang-format on
  public PhantomReference(T referent, ReferenceQueue<? super T> queue) {
    super(queue);
    // No finalizer runs, so an object becomes weakly and phantom reachable at the same time.
    if (referent != null)
      setWeakReferent(this, referent);
  }

  @Override
  public T get() {
    return null;
  }
}
