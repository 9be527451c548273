package java.nio.file;

/** The standard options for copying or moving a file. */
public enum StandardCopyOption implements CopyOption {
  REPLACE_EXISTING,
  COPY_ATTRIBUTES,
  ATOMIC_MOVE
}
