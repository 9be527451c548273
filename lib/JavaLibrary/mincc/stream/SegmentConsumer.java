package mincc.stream;

/**
 * Receives a parallel stream as consecutive <em>segments</em>: independent sources, which {@link
 * Source#split} divides into chunks. A stream of stateless stages is one segment. Concatenation
 * and stateful stages yield several.
 */
interface SegmentConsumer {
  /** Returns false to cancel the traversal. */
  boolean accept(Source segment);

  /** Returns true if {@code accept} may return false. */
  boolean isShortCircuiting();
}
