// A switch in a loop dispatches to each case, and the checks in the cases still work.
// RUN: %run-configurations %s
public class InterpreterSwitch {
  static int run(int[] code, int depth) {
    int value = 0;
    for (int next = 0;;)
      switch (code[next++]) {
        case 0 -> value += code[next++];
        case 1 -> value *= value;
        case 2 -> value /= code[next++];
        case 3 -> next = value < 1000 ? code[next] : next + 1;
        case 4 -> value -= depth == 0 ? 1 : run(code, depth - 1) / 2;
        case 5 -> value ^= next;
        default -> { return value; }
      }
  }

  public static void main(String[] args) {
    // CHECK: {{^}}1441{{$}}
    System.out.println(run(new int[] {0, 2, 1, 3, 0, 5, 2, 1, 4, 9}, 0));
    try {
      run(new int[] {0, 2, 1, 4, 5}, 1);
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println(e.getMessage()); // CHECK-NEXT: Index 5 out of bounds for length 5
    }
  }
}
