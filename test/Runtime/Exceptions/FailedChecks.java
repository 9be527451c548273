// RUN: %run-configurations %s
public class FailedChecks {
  static int zero;
  static int[] nullArray;
  int field;

  static void runAndReport(Runnable action) {
    try {
      action.run();
      System.out.println("nothing thrown");
    } catch (NullPointerException | ClassCastException e) {
      System.out.println(e.getClass().getName());
    } catch (RuntimeException e) {
      System.out.println(e);
    }
  }

  static int printAndReturn(int value) {
    System.out.print("[" + value + "]");
    return value;
  }

  public static void main(String[] args) {
    FailedChecks nullObject = null;
    Object text = "text", numbers = new int[1][1];
    Object[] strings = new String[1], comparables = new Comparable<?>[1][1];
    runAndReport(() -> nullObject.field = printAndReturn(1));
    runAndReport(() -> nullObject.field += printAndReturn(2));
    runAndReport(() -> nullObject.equals(printAndReturn(3)));
    runAndReport(() -> nullArray[printAndReturn(4)] = printAndReturn(5));
    runAndReport(() -> printAndReturn(nullArray.length));
    runAndReport(() -> (new int[2])[printAndReturn(2)] = printAndReturn(6));
    runAndReport(() -> printAndReturn(new int[printAndReturn(0)][printAndReturn(-1)].length));
    runAndReport(() -> printAndReturn(1 / zero));
    runAndReport(() -> printAndReturn((int) (1L % zero)));
    runAndReport(
        () -> printAndReturn(Integer.MIN_VALUE / (zero - 1) + Integer.MIN_VALUE % (zero - 1)));
    runAndReport(() -> printAndReturn((Integer) text));
    runAndReport(() -> printAndReturn(((Object[]) numbers).length));
    runAndReport(() -> printAndReturn(((long[][]) numbers).length));
    runAndReport(() -> ((Runnable) text).run());
    runAndReport(() -> strings[0] = numbers);
    runAndReport(() -> strings[0] = text);
    runAndReport(() -> comparables[0] = strings);
    runAndReport(() -> comparables[0] = new Object[1]);
    runAndReport(() -> { throw null; });
  }
}
