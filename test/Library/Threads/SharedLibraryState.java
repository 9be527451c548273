// Eight threads use the library's shared state and its thread-safe classes at once. Each task must
// compute what it computes alone, and no update or line may be lost.
// RUN: %run-configurations %s
import java.io.*;
import java.math.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.util.*;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

public class SharedLibraryState {
  static final int THREAD_COUNT = 8, ITERATION_COUNT = 400;
  static final Pattern PAIR = Pattern.compile("(\\d+)-(\\w+)\\1");
  static final TreeMap<Integer, Integer> SQUARES = new TreeMap<>();

  record Point(int x, int y) {}

  static void runThreads(IntConsumer task) throws InterruptedException {
    Thread[] threads = new Thread[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
      int index = i;
      threads[i] = new Thread(() -> task.accept(index));
      threads[i].start();
    }
    for (Thread thread : threads)
      thread.join();
  }

  static String computeTranscript(int seed) {
    Random random = new Random(seed);
    StringBuilder transcript = new StringBuilder();
    for (int i = 0; i < ITERATION_COUNT; i++) {
      int number = random.nextInt(2000);
      String text = String.format("%d-%x%<d|%8.3f", number, number, number / 7.0);
      transcript.append(text + PAIR.matcher(text).find() +
                        text.split("[" + number % 40 + "]").length);
      try {
        transcript.append(Integer.parseInt(random.nextBoolean() ? "" + number : text));
      } catch (NumberFormatException failure) {
        transcript.append(failure.getMessage());
      }
      transcript.append(BigDecimal.ONE.setScale(20 + 512 * (number % 3)).precision());
      transcript.append(SQUARES.get(number)).append(SQUARES.floorKey(number));
      transcript.append(Point.class.getDeclaredFields()[number % 2].getName());
    }
    return transcript.toString();
  }

  static Object[] getCanonicalObjects() {
    return new Object[] {(short)7,
                         (byte)7,
                         7L,
                         'x',
                         new String("canonical").intern(),
                         Point[].class,
                         Point.class.getPackage(),
                         Charset.forName("KOI8-R")};
  }

  static void checkSharedState() throws InterruptedException {
    for (int key = 0; key < 2000; key += 3)
      SQUARES.put(key, key * key);
    String[] transcripts = new String[THREAD_COUNT];
    Object[][] objects = new Object[THREAD_COUNT][];
    runThreads(index -> {
      objects[index] = getCanonicalObjects();
      transcripts[index] = computeTranscript(index);
    });
    Object[] expected = getCanonicalObjects();
    boolean areIdentical = true, areEqual = true;
    for (int index = 0; index < THREAD_COUNT; index++) {
      areEqual &= transcripts[index].equals(computeTranscript(index));
      for (int i = 0; i < expected.length; i++)
        areIdentical &= objects[index][i] == expected[i];
    }
    System.out.println("transcripts " + areEqual + ", canonical objects " + areIdentical);
  }

  static void checkSynchronizedClasses() throws InterruptedException {
    StringBuffer buffer = new StringBuffer();
    Stack<Integer> stack = new Stack<>();
    Hashtable<Integer, Integer> table = new Hashtable<>();
    List<Integer> list = Collections.synchronizedList(new ArrayList<>());
    NavigableMap<Integer, Integer> map = Collections.synchronizedNavigableMap(new TreeMap<>());
    Random random = new Random(16);
    long[] sums = new long[THREAD_COUNT];
    runThreads(index -> {
      for (int i = 0; i < 10 * ITERATION_COUNT; i++) {
        buffer.append(i % 10).append("ab").deleteCharAt(0);
        stack.push(i);
        stack.push(stack.pop());
        table.merge(i, 1, Integer::sum);
        table.keySet().remove(-1);
        map.tailMap(0, true).merge(i, 1, Integer::sum);
        list.add(i);
        synchronized (list) {
          list.set(0, list.get(0) + 1);
          list.add(list.remove(list.size() - 1));
        }
        sums[index] += random.nextInt();
      }
    });
    System.out.println(buffer.length() + " " + stack.size() + " " + new HashSet<>(table.values()) +
                       " " + new HashSet<>(map.values()) + " " + list.size() + " " + list.get(0));
    long total = 0;
    for (long sum : sums)
      total += sum;
    System.out.println("sum of random numbers " + total);
  }

  static void checkPrinting() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(new BufferedOutputStream(bytes, 100));
    StringWriter chars = new StringWriter();
    PrintWriter writer = new PrintWriter(new BufferedWriter(chars, 100));
    Throwable thrown = new Error("outer", new Error("inner"));
    thrown.setStackTrace(new StackTraceElement[0]);
    thrown.getCause().setStackTrace(new StackTraceElement[0]);
    runThreads(index -> {
      for (int i = 0; i < ITERATION_COUNT; i++) {
        stream.println(12345);
        stream.printf("%s %d%n", "field", 6);
        thrown.printStackTrace(stream);
        writer.println(12345);
        writer.printf("%s %d%n", "field", 6);
      }
      System.out.println("one line");
    });
    runThreads(index -> {
      for (int i = 0; i < ITERATION_COUNT; i++)
        thrown.printStackTrace(writer);
    });
    stream.flush();
    writer.flush();
    countLines(bytes.toString());
    countLines(chars.toString());
  }

  static void countLines(String text) throws InterruptedException {
    BufferedReader reader =
        new BufferedReader(new StringReader(text.replace("outer\n", "outer ")), 50);
    Map<String, Integer> counts = Collections.synchronizedMap(new TreeMap<>());
    runThreads(index -> {
      try {
        for (String line; (line = reader.readLine()) != null;)
          counts.merge(line, 1, Integer::sum);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    });
    System.out.println(counts);
  }

  /**
   * Each gathering write is atomic, and a close ends the other threads' writes with an exception.
   */
  static void checkChannel() throws Exception {
    File file = File.createTempFile("channel", null);
    FileChannel channel = new FileOutputStream(file).getChannel();
    runThreads(index -> {
      byte[] half = {(byte)index};
      try {
        for (int i = 0; index != 0 || i < ITERATION_COUNT; i++)
          channel.write(new ByteBuffer[] {ByteBuffer.wrap(half), ByteBuffer.wrap(half)});
        channel.close();
      } catch (IOException failure) {
        if (!(failure instanceof java.nio.channels.ClosedChannelException))
          System.out.println(failure);
      }
    });
    boolean arePaired = true;
    try (InputStream in = new FileInputStream(file)) {
      byte[] written = in.readAllBytes();
      for (int i = 1; i < written.length; i += 2)
        arePaired &= written[i] == written[i - 1];
    }
    System.out.println("paired " + arePaired + ", deleted " + file.delete());
  }

  public static void main(String[] args) throws Exception {
    checkSharedState();
    checkSynchronizedClasses();
    checkPrinting();
    checkChannel();
  }
}
