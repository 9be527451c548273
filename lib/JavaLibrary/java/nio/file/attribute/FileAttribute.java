package java.nio.file.attribute;

/** An attribute that is set when a file is created. */
public interface FileAttribute<T> {
  String name();

  T value();
}
