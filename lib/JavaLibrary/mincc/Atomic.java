package mincc;

/**
 * Atomic operations, which are sequentially consistent and expanded inline. Without threads they
 * are ordinary loads and stores.
 *
 * <p>The first argument is a location and not a value: a field or an array element of exactly the
 * operation's type, as in {@code Atomic.getAndAdd(counts[i], 1)}. A {@code long} field must be
 * volatile, which aligns it. The element type of an array of references is not checked.
 */
public final class Atomic {
  private Atomic() {}

  /** Loads the location. */
  @Symbol("mincc_atomic_load") public static native boolean getVolatile(boolean location);
  @Symbol("mincc_atomic_load") public static native int getVolatile(int location);
  @Symbol("mincc_atomic_load") public static native long getVolatile(long location);
  @Symbol("mincc_atomic_load") public static native <T> T getVolatile(T location);

  /** Stores to the location. */
  @Symbol("mincc_atomic_store")
  public static native void setVolatile(boolean location, boolean value);
  @Symbol("mincc_atomic_store") public static native void setVolatile(int location, int value);
  @Symbol("mincc_atomic_store") public static native void setVolatile(long location, long value);
  @Symbol("mincc_atomic_store") public static native <T> void setVolatile(T location, T value);

  /** Stores after all earlier accesses. A later load may still come first, which makes it cheap. */
  @Symbol("mincc_atomic_store_release")
  public static native void setRelease(boolean location, boolean value);
  @Symbol("mincc_atomic_store_release")
  public static native void setRelease(int location, int value);
  @Symbol("mincc_atomic_store_release")
  public static native void setRelease(long location, long value);
  @Symbol("mincc_atomic_store_release")
  public static native <T> void setRelease(T location, T value);

  /** Stores {@code value}, and returns the old value. */
  @Symbol("mincc_atomic_exchange")
  public static native boolean getAndSet(boolean location, boolean value);
  @Symbol("mincc_atomic_exchange") public static native int getAndSet(int location, int value);
  @Symbol("mincc_atomic_exchange") public static native long getAndSet(long location, long value);
  @Symbol("mincc_atomic_exchange") public static native <T> T getAndSet(T location, T value);

  /** Adds {@code delta}, and returns the old value. */
  @Symbol("mincc_atomic_add") public static native int getAndAdd(int location, int delta);
  @Symbol("mincc_atomic_add") public static native long getAndAdd(long location, long delta);

  /** Stores {@code value} and returns true if the location holds {@code expected}. */
  @Symbol("mincc_atomic_compare_and_set")
  public static native boolean compareAndSet(boolean location, boolean expected, boolean value);
  @Symbol("mincc_atomic_compare_and_set")
  public static native boolean compareAndSet(int location, int expected, int value);
  @Symbol("mincc_atomic_compare_and_set")
  public static native boolean compareAndSet(long location, long expected, long value);
  @Symbol("mincc_atomic_compare_and_set")
  public static native <T> boolean compareAndSet(T location, T expected, T value);

  /** As compareAndSet, but returns the old value. */
  @Symbol("mincc_atomic_compare_and_exchange")
  public static native boolean compareAndExchange(boolean location, boolean expected,
                                                  boolean value);
  @Symbol("mincc_atomic_compare_and_exchange")
  public static native int compareAndExchange(int location, int expected, int value);
  @Symbol("mincc_atomic_compare_and_exchange")
  public static native long compareAndExchange(long location, long expected, long value);
  @Symbol("mincc_atomic_compare_and_exchange")
  public static native <T> T compareAndExchange(T location, T expected, T value);

  /** Orders all earlier accesses before all later ones. */
  @Requires("threads") @Symbol("mincc_full_fence") public static native void fullFence();
}
