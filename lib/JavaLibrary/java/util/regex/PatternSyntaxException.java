package java.util.regex;

import mincc.Cold;

/** A syntax error in a regular expression. */
public class PatternSyntaxException extends IllegalArgumentException {
  private final String description;
  private final String pattern;
  private final int index;

  public PatternSyntaxException(String description, String pattern, int index) {
    this.description = description;
    this.pattern = pattern;
    this.index = index;
  }

  public String getDescription() { return description; }

  public String getPattern() { return pattern; }

  public int getIndex() { return index; }

  @Override
  @Cold
  public String getMessage() {
    String message = description + (index >= 0 ? " near index " + index : "") + "\n" + pattern;
    if (index < 0 || pattern == null || index >= pattern.length())
      return message;
    message += "\n";
    for (int i = 0; i < index; i++)
      message += pattern.charAt(i) == '\t' ? "\t" : " ";
    return message + "^";
  }
}
