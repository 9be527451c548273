package java.util;

/** A width that the conversion does not take. */
public class IllegalFormatWidthException extends IllegalFormatException {
  private final int width;

  public IllegalFormatWidthException(int width) {
    super("" + width);
    this.width = width;
  }

  public int getWidth() { return width; }
}
