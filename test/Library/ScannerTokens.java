// Scanner over standard input, strings and a user-defined Readable.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.util.Scanner;
import java.util.concurrent.atomic.AtomicInteger;

public class ScannerTokens {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    Show.values(in.nextInt(), in.nextLong(), in.nextDouble(), "[" + in.nextLine() + "]",
                in.nextLine());
    Show.outcome(() -> in.nextInt());
    Show.values(in.next(), in.hasNextInt(), in.hasNextLong());
    Show.outcome(() -> in.nextInt());
    Show.values(in.nextBigInteger(), in.nextBoolean(), in.nextInt(16), in.findInLine("\\d+"),
                in.hasNext(), in.hasNextLine());
    Show.outcome(() -> in.next());
    Show.outcome(() -> in.nextLine());
    in.close();
    Show.outcome(() -> in.hasNext());
    Show.outcome(() -> new Scanner(System.in).hasNext());
    Scanner fields = new Scanner("a , b,,7").useDelimiter("\\s*,\\s*");
    Show.values(fields.next(), fields.next(), "[" + fields.next() + "]", fields.nextInt());
    Scanner wide = new Scanner("x".repeat(5000) + " 12".repeat(5000));
    int sum = wide.next().length();
    while (wide.hasNextInt())
      sum += wide.nextInt();
    Show.values(sum);

    AtomicInteger calls = new AtomicInteger();
    Readable counter = destination
        -> calls.incrementAndGet() > 3 ? -1 : destination.append(calls + " ").position();
    Show.values(new Scanner(counter).tokens().toList());
  }
}
