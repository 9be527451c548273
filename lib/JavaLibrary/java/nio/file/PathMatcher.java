package java.nio.file;

/** A predicate on paths. */
@FunctionalInterface
public interface PathMatcher {
  boolean matches(Path path);
}
