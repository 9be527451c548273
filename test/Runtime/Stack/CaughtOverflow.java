// RUN: %run-configurations %s
public class CaughtOverflow {
  static int depth, unwound;

  static int recurse(int n) { depth++; return 1 + recurse(n + 1); }

  static void recurseWithFinally() {
    depth++;
    try { recurseWithFinally(); } finally { unwound++; }
  }

  public static void main(String[] args) {
    // CHECK-COUNT-2: caught true
    for (int i = 0; i < 2; i++) {
      depth = 0;
      try { recurse(0); } catch (StackOverflowError e) {
        System.out.println("caught " + (depth > 1000000));
      }
    }
    depth = 0;
    // CHECK-NEXT: every finally ran: true
    try { recurseWithFinally(); } catch (StackOverflowError e) {
      System.out.println("every finally ran: " + (depth == unwound));
    }
  }
}
