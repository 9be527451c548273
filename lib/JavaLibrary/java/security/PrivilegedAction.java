package java.security;

/** A computation for {@link AccessController}. */
@FunctionalInterface
public interface PrivilegedAction<T> {
  T run();
}
