package java.lang;

/** The type argument for no value. */
public final class Void {
  public static final Class<Void> TYPE = void.class;

  private Void() {}
}
