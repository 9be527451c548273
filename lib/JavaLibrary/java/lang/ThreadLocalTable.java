package java.lang;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import mincc.Atomic;
import mincc.OutOfLine;
import mincc.Requires;

/**
 * The values of one thread's ThreadLocal variables, in a hash table with linear probing. A key that
 * is its own value has none, so only rebuilding the table removes an entry.
 */
final class ThreadLocalTable {
  /** Stands for a variable in all tables, without retaining it. */
  static final class Key extends WeakReference<ThreadLocal<?>> {
    /** Even, and distinct in the low bits for consecutive keys. */
    private final int hash = Atomic.getAndAdd(nextHash, 0x9E3779B9 << 1);

    Key(ThreadLocal<?> variable) { super(variable, clearedKeys); }
  }

  private static final int MIN_LENGTH = 16;
  private static final ReferenceQueue<ThreadLocal<?>> clearedKeys = new ReferenceQueue<>();
  private static int nextHash;
  private static volatile int clearedKeyCount;

  /** Each key is followed by its value. At most half of the slots are in use. */
  private Object[] slots = new Object[MIN_LENGTH];
  private int size;
  private int clearedKeyCountAtRebuild = clearedKeyCount;

  /** Returns {@code key} if it has no value. */
  Object get(Key key) {
    int index = key.hash & (slots.length - 2);
    return slots[index] == key ? slots[index | 1] : getAfterCollision(key);
  }

  @OutOfLine
  private Object getAfterCollision(Key key) {
    int index = findSlot(key);
    return slots[index] == key ? slots[index + 1] : key;
  }

  void put(Key key, Object value) {
    int index = findSlot(key);
    if (slots[index] == key)
      slots[index + 1] = value;
    else
      add(key, value);
  }

  /** Returns the table for a new thread. Both it and {@code parent} may be null. */
  @Requires("inheritable-thread-locals")
  static ThreadLocalTable inherit(ThreadLocalTable parent) {
    if (parent == null)
      return null;
    ThreadLocalTable child = new ThreadLocalTable();
    Object[] slots = parent.slots;
    for (int i = 0; i < slots.length; i += 2)
      if (slots[i] instanceof Key key && slots[i + 1] != key &&
          key.get() instanceof InheritableThreadLocal<?> variable)
        child.add(key, ((InheritableThreadLocal<Object>)variable).childValue(slots[i + 1]));
    return child;
  }

  /** Returns the index of {@code key}, or else the free one at which it belongs. */
  private int findSlot(Key key) {
    int mask = slots.length - 1, index = key.hash & mask;
    while (slots[index] != key && slots[index] != null)
      index = (index + 2) & mask;
    return index;
  }

  /** Also drops the values of dead variables, once they may be an eighth of the entries. */
  @OutOfLine
  private void add(Key key, Object value) {
    while (clearedKeys.poll() != null)
      Atomic.getAndAdd(clearedKeyCount, 1);
    if (4 * size >= slots.length || clearedKeyCount - clearedKeyCountAtRebuild > size / 8)
      rebuild();
    insert(key, value);
  }

  private void insert(Key key, Object value) {
    int index = findSlot(key);
    slots[index] = key;
    slots[index + 1] = value;
    size++;
  }

  private void rebuild() {
    clearedKeyCountAtRebuild = clearedKeyCount;
    Object[] old = slots;
    int liveCount = 0;
    for (int i = 0; i < old.length; i += 2)
      if (isLive(old[i], old[i + 1]))
        liveCount++;
    slots = new Object[Math.max(MIN_LENGTH, Integer.highestOneBit(12 * liveCount))];
    size = 0;
    for (int i = 0; i < old.length; i += 2)
      if (isLive(old[i], old[i + 1]))
        insert((Key)old[i], old[i + 1]);
  }

  private static boolean isLive(Object key, Object value) {
    return key != value && !((Key)key).refersTo(null);
  }
}
