// Only the live slots of a frame are roots. Each case leaves the first node of a queue in a dead
// slot, and then runs more nodes through the queue than the heap can hold.
// RUN: env MINCC_HEAP_LIMIT=16M %run-configurations %s --all-levels
// RUN: env MINCC_HEAP_LIMIT=16M %run-configurations %s -march=native --targets=64
public class DeadSlots {
  static class Link implements Cloneable {
    Link next;
    int value;

    Link copy() throws CloneNotSupportedException { return (Link)clone(); }
  }

  static class LinkException extends RuntimeException {
    final Link link;

    LinkException(Link link) { this.link = link; }
  }

  static final Link PROTOTYPE = new Link();
  static Link last;

  static int runQueue(boolean clones) throws Exception {
    int count = 0;
    for (; count < 1_500_000; count++)
      last = last.next = clones ? PROTOTYPE.copy() : new Link();
    return count;
  }

  static int inspect(Link link, int depth) {
    return depth == 0 ? link.value : inspect(link, depth - 1) + inspect(link, 0) + link.value;
  }

  static int afterTemporary() throws Exception {
    last = new Link();
    return inspect(last, 1) + last.value + runQueue(false);
  }

  static int afterVariable(int depth) throws Exception {
    Link first = last = new Link();
    int sum = inspect(first, depth) + inspect(first, depth + 1) + first.value;
    return sum + runQueue(true);
  }

  static int afterParameter(Link first, int depth) throws Exception {
    int sum = inspect(first, depth) + first.value;
    return depth == 0 ? sum + runQueue(false) : sum + afterParameter(first, depth - 1);
  }

  // The frames of `inspect` have left the node in slots that this frame has not yet written.
  static int beforeVariables(int depth) throws Exception {
    int count = depth == 0 ? runQueue(false) : beforeVariables(depth - 1);
    Link a = last, b = new Link(), c = new Link(), d = new Link(), e = new Link(), f = new Link();
    return count + inspect(a, 1) + b.value + c.value + d.value + e.value + f.value;
  }

  static int afterFinishedFrames(int depth) throws Exception {
    return inspect(last, 40) + beforeVariables(depth);
  }

  static int afterException() throws Exception {
    try {
      throw new LinkException(last);
    } catch (LinkException caught) {
      inspect(caught.link, 1);
    } finally {
      inspect(last, 2);
    }
    return runQueue(false);
  }

  static int inFinally(int depth) throws Exception {
    int count = 0;
    try {
      if (depth > 100)
        return inspect(last, depth);
    } finally {
      count = runQueue(false);
    }
    return count;
  }

  static Link returnsThroughFinally(int depth) throws Exception {
    try {
      if (depth > 100)
        return last;
    } finally {
      runQueue(false);
    }
    return null;
  }

  static int beforeFinally(int depth) throws Exception {
    int sum = inspect(last, 40) + inFinally(depth) + inspect(last, 40);
    return returnsThroughFinally(depth) == null ? sum : 0;
  }

  static Link other;

  static int afterComparison() {
    boolean isSame = last == other;
    int count = 0;
    for (; count < 1_500_000; count++)
      last = last.next = new Link();
    if (isSame)
      System.out.println("same");
    return count;
  }

  public static void main(String[] args) throws Exception {
    // CHECK-COUNT-7: 1500000
    System.out.println(afterTemporary());
    System.out.println(afterVariable(args.length));
    System.out.println(afterParameter(last, 3 + args.length));
    System.out.println(afterFinishedFrames(3 + args.length));
    System.out.println(afterException());
    System.out.println(beforeFinally(args.length));
    other = new Link();
    System.out.println(afterComparison());
  }
}
