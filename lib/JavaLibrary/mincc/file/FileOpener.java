package mincc.file;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import mincc.Checks;
import mincc.Posix;

/** Translates open options to the flags of the system call, and opens a channel. */
public final class FileOpener {
  private int flags;
  /** The flags that are ignored unless the file is opened for writing. */
  private int writeFlags;
  private boolean isReadable;
  private boolean isWritable;
  private boolean deletesOnClose;

  private FileOpener(OpenOption[] options) {
    for (OpenOption option : options)
      addOption(Checks.requireNonNull(option));
  }

  public static DescriptorChannel openChannel(UnixPath path, OpenOption[] options, int mode)
      throws IOException {
    return new FileOpener(options).open(path, mode);
  }

  /** Opens the channel of an input stream. */
  public static FileChannel openForInput(UnixPath path, OpenOption[] options) throws IOException {
    for (OpenOption option : options)
      if (option == StandardOpenOption.WRITE || option == StandardOpenOption.APPEND)
        throw new UnsupportedOperationException("'" + option + "' not allowed");
    return new FileOpener(options).open(path, 0).ignoreInterrupts();
  }

  /** Opens the channel of an output stream. */
  public static FileChannel openForOutput(UnixPath path, OpenOption[] options) throws IOException {
    FileOpener opener = new FileOpener(options);
    if (opener.isReadable)
      throw new IllegalArgumentException("READ not allowed");
    opener.isWritable = true;
    if (options.length == 0)
      opener.writeFlags = Posix.O_CREAT | Posix.O_TRUNC;
    return opener.open(path, 0666).ignoreInterrupts();
  }

  private void addOption(OpenOption option) {
    if (option == LinkOption.NOFOLLOW_LINKS) {
      flags |= Posix.O_NOFOLLOW;
      return;
    }
    if (!(option instanceof StandardOpenOption standardOption))
      throw new UnsupportedOperationException(option + " not supported");
    switch (standardOption) {
    case READ -> isReadable = true;
    case WRITE -> isWritable = true;
    case APPEND -> writeFlags |= Posix.O_APPEND;
    case TRUNCATE_EXISTING -> writeFlags |= Posix.O_TRUNC;
    case CREATE -> writeFlags |= Posix.O_CREAT;
    case CREATE_NEW -> writeFlags |= Posix.O_CREAT | Posix.O_EXCL;
    case DELETE_ON_CLOSE -> deletesOnClose = true;
    case SPARSE -> {
    }
    case SYNC -> flags |= Posix.O_SYNC;
    case DSYNC -> flags |= Posix.O_DSYNC;
    }
  }

  private DescriptorChannel open(UnixPath path, int mode) throws IOException {
    boolean appends = (writeFlags & Posix.O_APPEND) != 0;
    if (appends && isReadable)
      throw new IllegalArgumentException("READ + APPEND not allowed");
    if (appends && (writeFlags & Posix.O_TRUNC) != 0)
      throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
    isWritable |= appends;
    isReadable |= !isWritable;
    if (isWritable)
      flags |= writeFlags | (isReadable ? Posix.O_RDWR : Posix.O_WRONLY);
    if (deletesOnClose)
      flags |= Posix.O_NOFOLLOW;
    int result = Posix.open(path.encode(), flags, mode);
    if (result == -Posix.ELOOP && (flags & Posix.O_NOFOLLOW) != 0)
      throw new IOException(Posix.describeError(result) + " (NOFOLLOW_LINKS specified)");
    if (result == -Posix.EISDIR && (flags & Posix.O_EXCL) != 0)
      result = -Posix.EEXIST;
    FileDescriptor descriptor = FileDescriptor.adopt(FileErrors.check(result, path), appends);
    // An unlinked file exists until it is closed, even by the end of the process.
    if (deletesOnClose)
      Posix.unlink(path.encode());
    return new DescriptorChannel(descriptor, isReadable, isWritable, null);
  }
}
