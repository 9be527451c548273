package mincc.serial;

import java.io.IOException;
import java.util.concurrent.locks.ReentrantLock;

/** The serialized form of a ReentrantLock, which is deserialized unlocked. See LibraryForms. */
public final class LockForms {
  private static final String LOCK = "java.util.concurrent.locks.ReentrantLock";
  private static final String FAIR_SYNC = LOCK + "$FairSync", NONFAIR_SYNC = LOCK + ("$NonfairS" +
                                                                                       "ync");

  private LockForms() {}

  /** Returns the state of the JDK's synchronizer of a lock. */
  public static SerialState createSync(boolean isFair, int holdCount) {
    return new SerialState(isFair ? FAIR_SYNC : NONFAIR_SYNC).put("state", holdCount);
  }

  public static SerialState createLock(SerialState sync) {
    return new SerialState(LOCK).put("sync", sync);
  }

  /** Returns null for an object of another class. */
  static SerialState save(Object instance) {
    return instance instanceof ReentrantLock lock
        ? createLock(createSync(lock.isFair(), lock.getHoldCount()))
        : null;
  }

  /** Returns null for the state of another class. A synchronizer's state stands for it. */
  static Object create(SerialState state) throws IOException, ClassNotFoundException {
    return switch (state.className) {
      case FAIR_SYNC, NONFAIR_SYNC -> state;
      case LOCK -> new ReentrantLock(state.<SerialState>get("sync").className.equals(FAIR_SYNC));
      default -> null;
    };
  }
}
