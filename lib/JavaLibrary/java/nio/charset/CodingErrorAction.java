package java.nio.charset;

/** The handling of malformed or unmappable input. */
public final class CodingErrorAction {
  public static final CodingErrorAction IGNORE = new CodingErrorAction("IGNORE");
  public static final CodingErrorAction REPLACE = new CodingErrorAction("REPLACE");
  public static final CodingErrorAction REPORT = new CodingErrorAction("REPORT");

  private final String name;

  private CodingErrorAction(String name) { this.name = name; }

  @Override
  public String toString() {
    return name;
  }
}
