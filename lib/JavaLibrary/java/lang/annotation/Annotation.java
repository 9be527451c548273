package java.lang.annotation;

/** The superinterface of every annotation type. */
public interface Annotation {
  Class<? extends Annotation> annotationType();

  @Override boolean equals(Object other);

  @Override int hashCode();

  @Override String toString();
}
