package java.security;

/** A named identity. */
public interface Principal {
  boolean equals(Object other);

  String toString();

  int hashCode();

  String getName();
}
