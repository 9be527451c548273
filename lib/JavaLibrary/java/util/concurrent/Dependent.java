package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import mincc.OutOfLine;

/** An element of a {@link CompletableFuture}'s stack of actions to run when it is done. */
abstract class Dependent {
  Dependent next;
  /** The outcome of the future, once that is done. */
  Object input;

  /** Reacts to {@code input}. If that completes another future, returns that one's dependents. */
  abstract Dependent fire();

  /** Returns true if firing would have no effect. */
  boolean isObsolete() { return false; }

  /** Completes {@code target}, and returns its dependents, of which the first has its input. */
  static Dependent complete(CompletableFuture<?> target, Object outcome) {
    Dependent top = target.exchangeOutcome(outcome);
    if (top != null)
      top.input = outcome;
    return top;
  }

  /** Fires a stack from its top, and everything that it completes. */
  @OutOfLine
  static void fireAll(Dependent top, Object outcome) {
    for (Dependent dependent = top; dependent != null; dependent = dependent.next) {
      dependent.input = outcome;
      fireDescendants(dependent.fire());
    }
  }

  /**
   * Fires depth-first without recursion, because a chain may have millions of stages. As on the
   * JDK, these indirect dependents fire in the order in which they were added.
   */
  private static void fireDescendants(Dependent top) {
    List<Dependent> worklist = null;
    while (top != null) {
      for (Dependent next; (next = top.next) != null; top = next) {
        if (worklist == null)
          worklist = new ArrayList<>();
        worklist.add(top);
        next.input = top.input;
      }
      top = top.fire();
      while (top == null && worklist != null && !worklist.isEmpty())
        top = worklist.removeLast().fire();
    }
  }

  final void unlinkObsoleteSuccessors() {
    Dependent live = this;
    for (Dependent dependent = next; dependent != null; dependent = dependent.next)
      if (dependent.isObsolete())
        live.next = dependent.next;
      else
        live = dependent;
  }
}
