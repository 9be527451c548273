package java.util.concurrent.locks;

import java.io.Serializable;

/** Records the thread that owns a synchronizer. */
public abstract class AbstractOwnableSynchronizer implements Serializable {
  private transient Thread owner;

  protected AbstractOwnableSynchronizer() {}

  protected final void setExclusiveOwnerThread(Thread thread) { owner = thread; }

  protected final Thread getExclusiveOwnerThread() { return owner; }
}
