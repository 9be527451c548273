package mincc.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import mincc.Checks;
import mincc.Posix;

/** One copy or move of a file, a symbolic link or a directory without its entries. */
public final class FileCopier {
  private final UnixPath source;
  private final UnixPath target;
  private FileStatus sourceStatus;

  public FileCopier(UnixPath source, UnixPath target) {
    this.source = source;
    this.target = target;
  }

  public void copy(CopyOption[] options) throws IOException {
    checkOptions(options, StandardCopyOption.COPY_ATTRIBUTES, "Unsupported copy option: ");
    sourceStatus = FileStatus.read(source, !contains(options, LinkOption.NOFOLLOW_LINKS));
    if (!sourceStatus.isSymbolicLink())
      FileErrors.check(Posix.access(source.encode(), Posix.R_OK), source);
    if (!prepareTarget(options))
      return;
    createTarget();
    if (contains(options, StandardCopyOption.COPY_ATTRIBUTES))
      copyAttributes();
  }

  public void move(CopyOption[] options) throws IOException {
    checkOptions(options, StandardCopyOption.ATOMIC_MOVE, "Unsupported option: ");
    boolean isAtomic = contains(options, StandardCopyOption.ATOMIC_MOVE);
    if (!isAtomic) {
      sourceStatus = FileStatus.read(source, false);
      if (sourceStatus.isDirectory())
        FileErrors.check(Posix.access(source.encode(), Posix.W_OK), source);
      if (!prepareTarget(options))
        return;
    }
    int result = Posix.rename(source.encode(), target.encode());
    if (result != -Posix.EXDEV)
      FileErrors.check(result, source, target);
    else if (isAtomic)
      throw new AtomicMoveNotSupportedException(source.toString(), target.toString(),
                                                Posix.describeError(result));
    else
      moveBetweenStores();
  }

  private static void checkOptions(CopyOption[] options, CopyOption specificOption,
                                   String message) {
    for (CopyOption option : options)
      if (Checks.requireNonNull(option) != specificOption &&
          option != StandardCopyOption.REPLACE_EXISTING && option != LinkOption.NOFOLLOW_LINKS)
        throw new UnsupportedOperationException(message + option);
  }

  private static boolean contains(CopyOption[] options, CopyOption option) {
    return Arrays.asList(options).contains(option);
  }

  /** Deletes a target that is to be replaced. Returns false if the target is the source. */
  private boolean prepareTarget(CopyOption[] options) throws IOException {
    FileStatus targetStatus = FileStatus.find(target, false);
    if (targetStatus == null)
      return true;
    if (targetStatus.isSameFile(sourceStatus))
      return false;
    if (!contains(options, StandardCopyOption.REPLACE_EXISTING))
      throw new FileAlreadyExistsException(target.toString());
    DirectoryEntries.deleteIfExists(target);
    return true;
  }

  private void moveBetweenStores() throws IOException {
    if (sourceStatus.isDirectory()) {
      try (DirectoryReader entries = new DirectoryReader(source)) {
        if (entries.readEntry() != null)
          throw new DirectoryNotEmptyException(source.toString());
      }
    }
    createTarget();
    try {
      copyAttributes();
      DirectoryEntries.deleteIfExists(source);
    } catch (IOException failure) {
      throw removeTarget(failure);
    }
  }

  private void createTarget() throws IOException {
    int mode = sourceStatus.getMode();
    if (sourceStatus.isDirectory())
      DirectoryEntries.createDirectory(target, mode);
    else if (sourceStatus.isSymbolicLink())
      DirectoryEntries.createSymbolicLink(target, DirectoryEntries.readSymbolicLink(source));
    else if (sourceStatus.isOther())
      FileErrors.check(SystemCalls.mknod(target.encode(), mode,
                                         sourceStatus.getField(Posix.STAT_SPECIAL_DEVICE)),
                       target);
    else
      copyContents();
  }

  private void copyContents() throws IOException {
    try (FileChannel in = FileOpener.openForInput(source, new OpenOption[0])) {
      FileChannel out = DirectoryEntries.createAndOpenFile(target, sourceStatus.getMode());
      try (out) {
        out.transferFrom(in, 0, Long.MAX_VALUE);
      } catch (IOException failure) {
        throw removeTarget(
            new FileSystemException(source.toString(), target.toString(), failure.getMessage()));
      }
    }
  }

  /** Only the times must be copied: an ordinary user cannot transfer a file to another owner. */
  private void copyAttributes() throws IOException {
    byte[] encodedTarget = target.encode();
    int result = SystemCalls.chown(encodedTarget, false, (int)sourceStatus.getField(Posix.STAT_UID),
                                   (int)sourceStatus.getField(Posix.STAT_GID));
    if (sourceStatus.isSymbolicLink())
      return;
    if (result == 0)
      Posix.chmod(encodedTarget, sourceStatus.getMode());
    SystemCalls.copyExtendedAttributes(source.encode(), encodedTarget);
    new UnixAttributeView(target, false)
        .setTimes(sourceStatus.lastModifiedTime(), sourceStatus.lastAccessTime(), null);
  }

  /** Deletes the incomplete target, and returns {@code failure}. */
  private IOException removeTarget(IOException failure) {
    try {
      DirectoryEntries.deleteIfExists(target);
    } catch (IOException deletionFailure) {
      failure.addSuppressed(deletionFailure);
    }
    return failure;
  }
}
