package mincc.file;

import mincc.Symbol;

/** The system calls that only java.nio needs. They follow the conventions of mincc.Posix. */
final class SystemCalls {
  static final int EAGAIN = 11, ENOMEM = 12;

  static final int F_RDLCK = 0, F_WRLCK = 1, F_UNLCK = 2;

  /** The ID that chown leaves unchanged. */
  static final int UNCHANGED_ID = -1;

  private SystemCalls() {}

  @Symbol("mincc_java_link") static native int link(byte[] existing, byte[] link);

  @Symbol("mincc_java_symlink") static native int symlink(byte[] target, byte[] link);

  /** Returns the length of the target in {@code destination}. */
  @Symbol("mincc_java_readlink")
  static native int readlink(byte[] link, byte[] destination, int capacity);

  @Symbol("mincc_java_mknod") static native int mknod(byte[] path, int mode, long device);

  @Symbol("mincc_java_chown")
  static native int chown(byte[] path, boolean followsLinks, int userId, int groupId);

  /** Skips each attribute that cannot be read or written. */
  @Symbol("mincc_java_copy_extended_attributes")
  static native void copyExtendedAttributes(byte[] source, byte[] target);

  /** Calls fcntl with F_SETLKW if {@code waits}, and otherwise with F_SETLK. */
  @Symbol("mincc_java_set_lock")
  static native int setLock(int descriptor, int type, long position, long size, boolean waits);

  /** Returns the release function of a NativeResource whose handle is a result of opendir. */
  @Symbol("mincc_java_closedir_function") static native long getClosedirFunction();

  /** Returns the length of the name of a user or a group, or 0 if there is none. */
  @Symbol("mincc_java_find_principal_name")
  static native int findPrincipalName(boolean isGroup, int id, byte[] destination, int capacity);

  /** Returns the unsigned ID of a user or a group, or -1 if there is none. */
  @Symbol("mincc_java_find_principal_id")
  static native long findPrincipalId(boolean isGroup, byte[] name);
}
