// The library allocates arrays of a run-time type, with lengths that do not occur in the program.
// RUN: %run-configurations %s
import java.util.*;

public class ResizedArrays {
  record Item(int weight) {}

  public static void main(String[] args) {
    Item[] items = {new Item(1), new Item(2)};
    Item[] grown = Arrays.copyOf(items, 5), cut = Arrays.copyOfRange(items, 0, 1);
    Item[] listed = new ArrayList<>(Arrays.asList(grown)).toArray(items);
    // CHECK: 5 1 5 null 9
    System.out.println(grown.length + " " + cut.length + " " + listed.length + " " + grown[4] + " " +
                       Arrays.copyOf(new double[2], 9).length);
  }
}
