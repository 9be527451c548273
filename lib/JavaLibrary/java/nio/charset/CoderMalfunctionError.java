package java.nio.charset;

/** An unexpected exception from decodeLoop or encodeLoop. */
public class CoderMalfunctionError extends Error {
  public CoderMalfunctionError(Exception cause) { super(cause); }
}
