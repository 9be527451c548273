package java.util.concurrent;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import mincc.Internal;
import mincc.Requires;
import mincc.serial.LockForms;
import mincc.serial.SerialState;

/**
 * The serialized forms of the blocking queues. The JDK's forms include locks and conditions, which
 * are synthesized when writing, and read only for their fairness. See mincc.serial.LibraryForms.
 */
@Internal
public final class BlockingQueueForms {
  private static final String PACKAGE = "java.util.concurrent.";
  private static final String FIFO_WAIT_QUEUE = PACKAGE + "SynchronousQueue$FifoWaitQueue";
  private static final String LIFO_WAIT_QUEUE = PACKAGE + "SynchronousQueue$LifoWaitQueue";

  private BlockingQueueForms() {}

  /** Returns null for another class. */
  @Requires("blocking-queues")
  public static Object createEmpty(String className) {
    return switch (className) {
      case PACKAGE + "ArrayBlockingQueue" -> new ArrayBlockingQueue<Object>(1);
      case PACKAGE + "LinkedBlockingQueue" -> new LinkedBlockingQueue<Object>();
      case PACKAGE + "LinkedBlockingDeque" -> new LinkedBlockingDeque<Object>();
      case PACKAGE + "LinkedTransferQueue" -> new LinkedTransferQueue<Object>();
      case PACKAGE + "PriorityBlockingQueue" -> new PriorityBlockingQueue<Object>();
      case PACKAGE + "SynchronousQueue" -> new SynchronousQueue<Object>();
      default -> null;
    };
  }

  /** Returns null for an object of another class. */
  @Requires("blocking-queues")
  public static SerialState save(Object instance) {
    if (!(instance instanceof AbstractBlockingQueue<?> queue))
      return null;
    Object[] elements = queue.takeSnapshot();
    SerialState state = new SerialState(null).put("capacity", queue.capacity);
    return switch (queue) {
      case ArrayBlockingQueue<?> bounded ->
        putHeldLock(state, bounded.isFair, "lock", "notEmpty", "notFull")
            .put("count", elements.length)
            .put("items", Arrays.copyOf(elements, queue.capacity))
            .put("putIndex", elements.length % queue.capacity)
            .put("takeIndex", 0);
      case LinkedBlockingQueue<?> _ -> {
        putHeldLock(state, false, "takeLock", "notEmpty");
        putHeldLock(state, false, "putLock", "notFull");
        yield addElements(state.put("count", new AtomicInteger(elements.length)), elements);
      }
      case LinkedBlockingDeque<?> _ ->
        addElements(putHeldLock(state, false, "lock", "notEmpty", "notFull"), elements);
      case LinkedTransferQueue<?> _ -> addElements(state, elements);
      case PriorityBlockingQueue<?> ordered -> {
        PriorityQueue<Object> heap =
            new PriorityQueue<>(((PriorityQueue<Object>)ordered.heap).comparator());
        heap.addAll(Arrays.asList(elements));
        yield putHeldLock(state, false, "lock", "notEmpty").put("q", heap);
      }
      case SynchronousQueue<?> handoff -> {
        String waitQueue = handoff.isFair ? FIFO_WAIT_QUEUE : LIFO_WAIT_QUEUE;
        yield state.put("qlock", LockForms.createLock(LockForms.createSync(handoff.isFair, 0)))
            .put("waitingConsumers", new SerialState(waitQueue))
            .put("waitingProducers", new SerialState(waitQueue));
      }
      default -> null;
    };
  }

  private static SerialState addElements(SerialState state, Object[] elements) {
    return state.addAll(Arrays.asList(elements)).add(null);
  }

  /** The JDK holds a queue's lock while it writes the queue. */
  private static SerialState putHeldLock(SerialState state, boolean isFair, String lockField,
                                         String... conditionFields) {
    SerialState sync = LockForms.createSync(isFair, 1);
    for (String field : conditionFields)
      state.put(field,
                new SerialState(PACKAGE + "locks.AbstractQueuedSynchronizer$ConditionObject")
                    .put("this$0", sync));
    return state.put(lockField, LockForms.createLock(sync));
  }

  /** Returns null for the state of another class. */
  @Requires("blocking-queues")
  public static Object create(SerialState state) throws IOException, ClassNotFoundException {
    return switch (state.className) {
      case PACKAGE + "ArrayBlockingQueue" -> createArrayQueue(state);
      case PACKAGE + "LinkedBlockingQueue" ->
        fill(new LinkedBlockingQueue<Object>(state.getInt("capacity")), state);
      case PACKAGE + "LinkedBlockingDeque" ->
        fill(new LinkedBlockingDeque<Object>(state.getInt("capacity")), state);
      case PACKAGE + "LinkedTransferQueue" -> fill(new LinkedTransferQueue<Object>(), state);
      case PACKAGE + "PriorityBlockingQueue" -> {
        PriorityQueue<Object> heap = state.get("q");
        var queue = new PriorityBlockingQueue<Object>(1, heap.comparator());
        queue.addAll(heap);
        yield queue;
      }
      case PACKAGE + "SynchronousQueue" ->
        new SynchronousQueue<Object>(
            state.<SerialState>get("waitingProducers").className.equals(FIFO_WAIT_QUEUE));
      // These classes exist only in streams, so their states stand for them.
      case FIFO_WAIT_QUEUE, LIFO_WAIT_QUEUE -> state;
      default -> null;
    };
  }

  private static Object createArrayQueue(SerialState state)
      throws IOException, ClassNotFoundException {
    Object[] items = state.get("items");
    List<Object> elements = new ArrayList<>();
    for (int i = 0, start = state.getInt("takeIndex"); i < state.getInt("count"); i++)
      elements.add(items[(start + i) % items.length]);
    return new ArrayBlockingQueue<Object>(items.length, state.<ReentrantLock>get("lock").isFair(),
                                          elements);
  }

  /** The elements end with a null. */
  private static Object fill(RingBlockingQueue<Object> queue, SerialState state)
      throws ClassNotFoundException {
    for (Object element : state.getItems())
      if (element != null)
        queue.add(element);
    return queue;
  }
}
