package java.net;

import java.util.Objects;

/** A string that is not a URI reference. */
public class URISyntaxException extends Exception {
  private final String input;
  private final int index;

  public URISyntaxException(String input, String reason, int index) {
    super(Objects.requireNonNull(reason));
    this.input = Objects.requireNonNull(input);
    if (index < -1)
      throw new IllegalArgumentException();
    this.index = index;
  }

  public URISyntaxException(String input, String reason) { this(input, reason, -1); }

  public String getInput() { return input; }

  public String getReason() { return super.getMessage(); }

  public int getIndex() { return index; }

  @Override
  public String getMessage() {
    String message = getReason() + (index < 0 ? "" : " at index " + index) + ": " + input;
    // The JDK drops one trailing space, and one of each pair.
    return message.substring(0, message.length() - (message.endsWith(" ") ? 1 : 0))
        .replace("  ", " ");
  }
}
