package javax.lang.model.element;

import java.util.Locale;

/** A modifier of a class, method or field in source code. */
public enum Modifier {
  PUBLIC,
  PROTECTED,
  PRIVATE,
  ABSTRACT,
  DEFAULT,
  STATIC,
  SEALED,
  NON_SEALED {
    @Override
    public String toString() {
      return "non-sealed";
    }
  },
  FINAL,
  TRANSIENT,
  VOLATILE,
  SYNCHRONIZED,
  NATIVE,
  STRICTFP;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.US);
  }
}
