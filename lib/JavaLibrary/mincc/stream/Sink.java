package mincc.stream;

/**
 * Receives the elements of a stream of any of the four kinds. An object is passed in
 * {@code object}; an int, a long or the bits of a double in {@code bits}. So operations that do not
 * inspect the elements are written once.
 */
public interface Sink {
  /** Returns false to cancel the traversal. */
  boolean accept(Object object, long bits);

  /** Returns true if {@code accept} may return false. If not, a source may traverse in bulk. */
  default boolean isShortCircuiting() { return false; }

  /**
   * Accepts the first {@code count} primitive elements of {@code block}, which it may overwrite. A
   * parallel stream uses this to dispatch once for each block. The sink must not short-circuit.
   */
  default void acceptBlock(long[] block, int count) {
    for (int i = 0; i < count; i++)
      accept(null, block[i]);
  }
}
