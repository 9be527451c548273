package java.nio.file;

import java.io.IOException;

/** A failed operation on one or two files. */
public class FileSystemException extends IOException {
  private final String file;
  private final String otherFile;

  public FileSystemException(String file) { this(file, null, null); }

  public FileSystemException(String file, String otherFile, String reason) {
    super(reason);
    this.file = file;
    this.otherFile = otherFile;
  }

  public String getFile() { return file; }

  public String getOtherFile() { return otherFile; }

  public String getReason() { return super.getMessage(); }

  @Override
  public String getMessage() {
    String reason = getReason();
    if (file == null && otherFile == null)
      return reason;
    return (file == null ? "" : file) + (otherFile == null ? "" : " -> " + otherFile) +
        (reason == null ? "" : ": " + reason);
  }
}
