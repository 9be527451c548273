// A data race on an object that is not thread-safe may throw or compute a wrong value, but it must
// not access memory outside an array. Such an access would crash, or damage the arrays checked
// here. RUN: %run-configurations %s
import java.io.StringReader;
import java.nio.*;
import java.nio.charset.*;
import java.security.MessageDigest;
import java.util.*;
import java.util.regex.*;
import java.util.zip.Deflater;

public class RacesOnUnsafeClasses {
  static final int THREAD_COUNT = 4, ITERATION_COUNT = 10_000;
  static final String TEXT = "12 abab 3.5 ".repeat(40);

  interface Operation {
    void run(int choice, int size) throws Exception;
  }

  static void race(String name, Operation operation) throws InterruptedException {
    Thread[] threads = new Thread[THREAD_COUNT];
    int[][][] sentinels = new int[THREAD_COUNT][ITERATION_COUNT][];
    for (int i = 0; i < THREAD_COUNT; i++) {
      Random random = new Random(i);
      int[][] allocated = sentinels[i];
      threads[i] = new Thread(() -> {
        for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
          try {
            operation.run(random.nextInt(6), random.nextInt(400));
          } catch (Exception | CoderMalfunctionError allowed) {
            // Any exception is a valid result of the race.
          }
          allocated[iteration] = new int[4];
        }
      });
      threads[i].start();
    }
    for (Thread thread : threads)
      thread.join();
    System.gc();
    boolean areIntact = true;
    for (int[][] allocated : sentinels)
      for (int[] sentinel : allocated)
        areIntact &= Arrays.equals(sentinel, new int[4]);
    System.out.println(name + " " + areIntact);
  }

  static void raceOnContainers() throws InterruptedException {
    StringBuilder builder = new StringBuilder();
    race("StringBuilder", (choice, size) -> {
      switch (choice) {
      case 0 -> builder.append(TEXT.substring(size)).append(size);
      case 1 -> builder.insert(0, size).reverse();
      case 2 -> builder.deleteCharAt(0).indexOf("none");
      case 3 -> builder.setLength(size % 4);
      case 4 -> builder.trimToSize();
      default -> builder.toString().length();
      }
    });
    ArrayList<Integer> list = new ArrayList<>();
    race("ArrayList", (choice, size) -> {
      switch (choice) {
      case 0 -> list.addAll(0, Collections.nCopies(size, size));
      case 1 -> list.remove(0);
      case 2 -> list.clear();
      case 3 -> list.trimToSize();
      case 4 -> list.subList(0, size).toArray();
      default -> list.sort(null);
      }
    });
    int[] numbers = new int[400];
    race("sort", (choice, size) -> {
      if (choice < 2)
        Arrays.sort(numbers, 0, size);
      else
        for (int i = 0; i < numbers.length; i++)
          numbers[i] = choice == 2 ? -i : (size + i) * 0x9E3779B9;
    });
    ByteBuffer buffer = ByteBuffer.allocate(400);
    race("ByteBuffer", (choice, size) -> {
      switch (choice) {
      case 0 -> buffer.clear().position(size);
      case 1 -> buffer.limit(size).compact();
      case 2 -> ByteBuffer.allocate(400).put(buffer);
      case 3 -> buffer.asIntBuffer().put(new int[size / 8]);
      case 4 -> buffer.mark().putLong(-1).reset();
      default -> buffer.flip();
      }
    });
  }

  static void raceOnNativeState() throws Exception {
    Pattern[] patterns = {Pattern.compile("a"), Pattern.compile("((a)(b))\\1 (\\d)")};
    Matcher matcher = patterns[0].matcher(TEXT);
    race("Matcher", (choice, size) -> {
      switch (choice) {
      case 0 -> matcher.usePattern(patterns[size % 2]);
      case 1 -> matcher.reset(TEXT.substring(size));
      case 2 -> matcher.region(size / 2, size);
      default -> matcher.find();
      }
    });
    Scanner scanner = new Scanner(new StringReader(TEXT.repeat(200)));
    race("Scanner", (choice, size) -> {
      switch (choice) {
      case 0 -> scanner.hasNextInt();
      case 1 -> scanner.hasNextDouble();
      case 2 -> scanner.findWithinHorizon("b+", size + 1);
      default -> scanner.next();
      }
    });
    CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    race("CharsetEncoder",
         (choice, size)
             -> encoder.encode(CharBuffer.allocate(size).position(size / 2),
                               ByteBuffer.allocate(size).position(size / 2), false));
    MessageDigest digest = MessageDigest.getInstance("SHA-512");
    race("MessageDigest", (choice, size) -> digest.digest(new byte[size]));
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    race("Deflater", (choice, size) -> {
      if (choice == 0)
        deflater.setInput(new byte[size]);
      else
        deflater.deflate(new byte[size]);
    });
  }

  public static void main(String[] args) throws Exception {
    raceOnContainers();
    raceOnNativeState();
  }
}
