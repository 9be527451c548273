// Every exit from a try statement runs its finally block, whose own abrupt completion takes priority.
// RUN: %run-configurations %s
public class Finally {
  static void say(Object what) { System.out.print(what + " "); }

  static void fail(String message) { throw new RuntimeException(message); }

  static int leave(int how) {
    outer:
    for (int i = 0; i < 2; i++) {
      try {
        try {
          switch (how) {
            case 0: break outer;
            case 1: continue;
            case 2: return 20 + i;
            case 3: fail("call");
            case 4: throw new IllegalStateException("here");
            default: say("through");
          }
        } catch (IllegalStateException e) {
          say("caught");
          if (i == 1) throw e;
        } finally {
          say("inner");
        }
        say("between");
      } finally {
        say("outer");
      }
    }
    return -1;
  }

  static int keepsResult() {
    int n = 1;
    try { return n; } finally {
      n = 5;
      try {
        try { return 2; } finally { fail("cancels the second return"); }
      } catch (RuntimeException e) {
        say(e.getMessage());
      }
    }
  }

  @SuppressWarnings("finally")
  static int overrides() {
    for (;;)
      try { fail("lost"); } finally { break; }
    try { fail("lost too"); } finally { return 7; }
  }

  static int insideExpression(int n) {
    return 100 + switch (n) {
      case 0 -> throw new ArithmeticException("zero");
      default -> {
        try { yield 10 / (n - 1); } catch (ArithmeticException e) { yield -1; } finally { say("f"); }
      }
    };
  }

  public static void main(String[] args) {
    for (int how = 0; how <= 5; how++) {
      try { say(leave(how)); } catch (RuntimeException e) { say(e.getMessage()); }
      System.out.println();
    }
    say(keepsResult());
    say(overrides());
    say(insideExpression(1));
    say(insideExpression(3));
    System.out.println();
  }
}
