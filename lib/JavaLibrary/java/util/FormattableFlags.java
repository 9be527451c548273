package java.util;

/** The flags that {@code Formattable.formatTo} receives. */
public final class FormattableFlags {
  public static final int LEFT_JUSTIFY = 1;
  public static final int UPPERCASE = 2;
  public static final int ALTERNATE = 4;

  private FormattableFlags() {}
}
