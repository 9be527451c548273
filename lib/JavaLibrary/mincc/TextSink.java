package mincc;

/** A destination for text, without the checked exceptions of Appendable. */
public abstract class TextSink {
  public abstract void write(char[] chars, int from, int count);

  /**
   * Writes a field of a format from index 0. It includes {@code padding} spaces before the text,
   * or {@code -padding} after it.
   */
  public void writeField(char[] chars, int count, int padding) { write(chars, 0, count); }

  public final void write(String text) { write(text.getBackingArray(), 0, text.length()); }
}
