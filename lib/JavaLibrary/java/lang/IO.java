package java.lang;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import mincc.Atomic;

/** Line-oriented console input and output. */
public final class IO {
  private static volatile BufferedReader input;

  private IO() {}

  public static void println(Object value) { System.out.println(value); }

  public static void println() { System.out.println(); }

  public static void print(Object value) { System.out.print(value); }

  public static String readln() {
    if (input == null)
      Atomic.compareAndSet(input, null, new BufferedReader(new InputStreamReader(System.in)));
    try {
      return input.readLine();
    } catch (IOException failure) {
      throw new IOError(failure);
    }
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }
}
