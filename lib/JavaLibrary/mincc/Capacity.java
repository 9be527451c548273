package mincc;

/** The growth policy of arrays near the limit of their length. */
public final class Capacity {
  /** Geometric growth stops here; only an explicit request exceeds it. */
  private static final int MAX_PREFERRED = Integer.MAX_VALUE - 8;

  private Capacity() {}

  /** Returns {@code preferred}, limited to a valid length of at least {@code required}. */
  public static int choose(long required, long preferred) {
    if (required > Integer.MAX_VALUE)
      Support.throwOutOfMemory();
    return (int)Math.max(required, Math.min(preferred, MAX_PREFERRED));
  }
}
