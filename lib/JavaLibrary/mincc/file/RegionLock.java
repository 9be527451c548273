package mincc.file;

import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.util.ArrayList;
import mincc.Posix;
import mincc.ShownAs;

/** A POSIX record lock. */
@ShownAs("sun.nio.ch.FileLockImpl")
final class RegionLock extends FileLock {
  /**
   * The locks that the process holds or waits for. The kernel merges those that overlap, which
   * Java forbids.
   */
  private static final ArrayList<RegionLock> heldLocks = new ArrayList<>();

  private final DescriptorChannel owner;
  private final FileStatus file;

  RegionLock(DescriptorChannel owner, long position, long size, boolean isShared)
      throws IOException {
    super(owner, position, size, isShared);
    this.owner = owner;
    file = FileStatus.read(owner.descriptor);
  }

  RegionLock(AsynchronousFileChannel wrapper, DescriptorChannel owner, long position, long size,
             boolean isShared) throws IOException {
    super(wrapper, position, size, isShared);
    this.owner = owner;
    file = FileStatus.read(owner.descriptor);
  }

  /** Returns false if another process holds a conflicting lock, unless {@code waits}. */
  boolean acquire(boolean waits) throws IOException {
    register();
    int result = setType(isShared() ? SystemCalls.F_RDLCK : SystemCalls.F_WRLCK, waits);
    if (result < 0)
      unregister();
    if (result == -SystemCalls.EAGAIN || result == -Posix.EACCES)
      return false;
    Posix.checkResult(result);
    // Closing the descriptor releases the kernel's locks.
    owner.lockReleaser = this::unregisterAllOfOwner;
    return true;
  }

  public boolean isValid() {
    synchronized (heldLocks) { return heldLocks.contains(this); }
  }

  public void release() throws IOException {
    synchronized (heldLocks) {
      DescriptorChannel.checkOpen(owner);
      if (unregister())
        Posix.checkResult(setType(SystemCalls.F_UNLCK, false));
    }
  }

  private void register() {
    synchronized (heldLocks) {
      for (RegionLock held : heldLocks)
        if (held.file.isSameFile(file) && held.overlaps(position(), size()))
          throw new OverlappingFileLockException();
      heldLocks.add(this);
    }
  }

  private boolean unregister() {
    synchronized (heldLocks) { return heldLocks.remove(this); }
  }

  private void unregisterAllOfOwner() {
    synchronized (heldLocks) { heldLocks.removeIf(held -> held.owner == owner); }
  }

  private int setType(int type, boolean waits) {
    return (int)owner.descriptor.endCall(
        SystemCalls.setLock(owner.descriptor.beginCall(), type, position(),
                            size() == Long.MAX_VALUE ? 0 : size(), waits));
  }
}
