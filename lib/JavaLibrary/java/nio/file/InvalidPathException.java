package java.nio.file;

import mincc.Checks;

/** A string that cannot be converted to a path. */
public class InvalidPathException extends IllegalArgumentException {
  private final String input;
  private final int index;

  public InvalidPathException(String input, String reason) { this(input, reason, -1); }

  public InvalidPathException(String input, String reason, int index) {
    super(Checks.requireNonNull(reason));
    this.input = Checks.requireNonNull(input);
    if (index < -1)
      throw new IllegalArgumentException();
    this.index = index;
  }

  public String getInput() { return input; }

  public String getReason() { return super.getMessage(); }

  public int getIndex() { return index; }

  @Override
  public String getMessage() {
    return getReason() + (index < 0 ? "" : " at index " + index) + ": " + input;
  }
}
