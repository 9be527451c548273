/** Prints what the tests of the library observe. */
class Show {
  interface Action {
    Object run() throws Exception;
  }

  static void values(Object... values) {
    for (int i = 0; i < values.length; i++)
      System.out.print((i == 0 ? "" : " ") + values[i]);
    System.out.println();
  }

  /** Prints an action's result, or the exception that it throws. */
  static void outcome(Action action) {
    try {
      values(action.run());
    } catch (Exception thrown) {
      values(thrown);
    }
  }
}
