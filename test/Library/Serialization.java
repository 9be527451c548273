// Object streams have the JDK's bytes, shown as a checksum, and read back as on the JDK.
// RUN: %run-configurations %s %S/Inputs/Show.java

import java.io.*;
import java.math.*;
import java.time.*;
import java.time.format.DateTimeParseException;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Level;
import java.util.logging.LogRecord;

public class Serialization {
  enum Suit {
    HEARTS {
    },
    SPADES
  }

  record Range(int low, String label) implements Serializable {
    Range { System.out.println("constructing " + low); }
  }

  static class Base {
    int initialized = 7;
  }

  /** Has the default serialVersionUID, which depends on all these members. */
  static class Node extends Base implements Serializable, Cloneable {
    static int created = 1;
    final long id;
    transient int cache = 5;
    Node next;
    List<Node> siblings;
    double[][] grid = {{1.5}, {}};

    Node(long id) { this.id = id; }

    protected synchronized List<Node> getSiblings(char[] unused) { return siblings; }
  }

  static class Custom implements Serializable {
    private static final long serialVersionUID = 3;
    private static final ObjectStreamField[] serialPersistentFields = {
        new ObjectStreamField("total", int.class)};
    int half = 4;
    String note = "note";

    private void writeObject(ObjectOutputStream out) throws IOException {
      out.putFields().put("total", 2 * half);
      out.writeFields();
      out.writeUTF(note);
      out.writeObject(new int[2000]);
      out.write(new byte[3000]);
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
      half = in.readFields().get("total", 0) / 2;
      Show.outcome(in::readObject);
      note = in.readUTF();
      in.registerValidation(() -> System.out.println("validating " + half + note), 0);
    }
  }

  public static class External implements Externalizable {
    Object value = "default";

    public void writeExternal(ObjectOutput out) throws IOException { out.writeObject(value); }

    public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
      value = in.readObject() + "!";
    }

    private Object readResolve() { return value; }
  }

  static class Replaced implements Serializable {
    Object writeReplace() { return new External(); }
  }

  /** Deserializing its entries must not call the override, which would see a zero limit. */
  static class Cache extends LinkedHashMap<String, Integer> {
    private static final long serialVersionUID = 1;
    final int limit = Integer.parseInt("2");

    Cache() { super(4, 0.5f, true); }

    protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
      return size() > limit;
    }
  }

  static class Failure extends IllegalStateException {
    final int code = 3;

    Failure(Throwable cause) { super("failed", cause); }
  }

  static byte[] serialize(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  @SuppressWarnings("unchecked")
  static <T> T deserialize(byte[] bytes) throws Exception {
    return (T) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  static <T> T copy(T value) throws Exception {
    byte[] bytes = serialize(value);
    System.out.print(bytes.length + " bytes, " + Arrays.hashCode(bytes) + ": ");
    return deserialize(bytes);
  }

  static byte[] replace(byte[] bytes, String from, String to) throws IOException {
    return new String(bytes, "ISO-8859-1").replace(from, to).getBytes("ISO-8859-1");
  }

  static void checkLibraryClasses() throws Exception {
    Map<Integer, String> numbers = new HashMap<>(1000);
    for (int i = 0; i < 24; i++)
      numbers.put(37 * i, "n");
    Stack<Object> stack = new Stack<>();
    stack.addAll(Arrays.asList(1L, 'c', 2.5f, true, null, (short)1, (byte)2, 0.5));
    TreeSet<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER.reversed());
    words.addAll(List.of("a", "B"));
    Object[] values = {
        null,
        "é€😀",
        String.class,
        int[].class,
        Suit.HEARTS,
        DayOfWeek.MONDAY,
        numbers,
        new HashSet<>(numbers.keySet()),
        new Hashtable<>(numbers),
        new TreeMap<>(Map.of(1, 2)),
        stack,
        words,
        new LinkedList<>(words),
        new ArrayDeque<>(words),
        new LinkedHashSet<>(words),
        new PriorityQueue<>(List.of(3, 1, 2)),
        EnumSet.of(Suit.SPADES),
        new EnumMap<>(Map.of(Suit.HEARTS, 1)),
        List.of(1, 2),
        Set.of(1),
        Map.of(1, 2),
        Arrays.asList("x"),
        Collections.emptyList(),
        Collections.singletonMap(1, 2),
        Collections.unmodifiableList(new ArrayList<>(words)),
        Collections.synchronizedMap(new TreeMap<>()),
        new BigDecimal("-1234567890123456789012.5"),
        BigInteger.ZERO,
        new StringBuilder("text"),
        new UUID(1, 2),
        BitSet.valueOf(new long[] {5}),
        new File("a/b"),
        Locale.UK,
        Currency.getInstance("EUR"),
        new ConcurrentLinkedQueue<>(words),
        new ConcurrentLinkedDeque<>(words),
        new ConcurrentSkipListSet<>(words),
        new ConcurrentSkipListMap<>(Map.of(1, 2, 3, 4)),
        new ConcurrentSkipListMap<>(Map.of(1, 2, 3, 4)).headMap(3, true),
        new ConcurrentSkipListSet<>(words).descendingSet().tailSet("a"),
        new ArrayBlockingQueue<>(3, true, words),
        new LinkedBlockingQueue<>(words),
        new LinkedBlockingDeque<>(words),
        new LinkedTransferQueue<>(words),
        new PriorityBlockingQueue<>(words),
        new SynchronousQueue<>(true),
        Collections.checkedList(new ArrayList<>(words), String.class),
        Collections.checkedQueue(new ArrayDeque<>(words), String.class),
        Collections.checkedNavigableSet(words, String.class),
        Collections.checkedSortedMap(new TreeMap<>(Map.of(1, "a")), Integer.class, String.class),
        Collections.synchronizedNavigableMap(new TreeMap<Integer, Integer>()).tailMap(1) instanceof
            NavigableMap,
        Collections.synchronizedNavigableSet(words).headSet("a") instanceof NavigableSet,
        new CopyOnWriteArraySet<>(words),
        LocalDateTime.of(2020, 1, 2, 3, 4),
        Duration.ofMillis(1500),
        LocalTime.ofNanoOfDay(1),
        OffsetDateTime.of(2020, 1, 2, 0, 0, 0, 0, ZoneOffset.ofTotalSeconds(1))};
    for (Object value : values)
      System.out.println(copy(value));
    Set<Integer> keys = deserialize(serialize(new ConcurrentHashMap<>(Map.of(1, 2)).keySet(3)));
    Show.values(keys.add(4), keys, keys.equals(Set.of(1, 4)), keys instanceof AbstractSet);
    Show.values(copy(new LinkedBlockingQueue<>(7)).remainingCapacity(),
                copy(new ReentrantLock(true)).isFair());
    Show.values(copy(new Date(5)).getTime(), copy(new Random(1)).nextInt());
    Show.values(copy("\0x".repeat(35000)).length(),
                copy(Comparator.<Integer>naturalOrder()).compare(1, 2));
    Show.values(copy(new BitSet(200)).size(), copy(new BitSet()).size(),
                copy(Level.FINE) == Level.FINE);
    LogRecord record = new LogRecord(Level.INFO, "message").setLongThreadID(1L << 40);
    record.setInstant(Instant.ofEpochSecond(-5, 123_456_789))
    ;
    record.setParameters(new Object[] {1, null})
    ;
    record
    = copy(record);
    Show.values(record.getInstant(), record.getLongThreadID(), record.getSourceClassName(),
                Arrays.toString(record.getParameters()),
                new LogRecord(Level.INFO, "next").getSequenceNumber());
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("Europe/Paris"));
    calendar.setTimeInMillis(1_600_000_000_000L);
    Calendar restored = deserialize(serialize(calendar));
    Show.values(restored.equals(calendar), restored.get(Calendar.HOUR_OF_DAY));
    Properties properties = new Properties();
    properties.putAll(numbers);
    Show.values(deserialize(serialize(properties)),
                deserialize(serialize(new ConcurrentHashMap<>(numbers))));
  }

  static <T extends Throwable> T copyWithoutTrace(T exception) throws Exception {
    exception.setStackTrace(new StackTraceElement[0]);
    return copy(exception);
  }

  static void checkExceptionFields() throws Exception {
    Show.values(copyWithoutTrace(new java.nio.file.NoSuchFileException("a", "b", "reason")));
    Show.values(copyWithoutTrace(new java.net.URISyntaxException("input", "reason", 2)));
    Show.values(copyWithoutTrace(new java.util.regex.PatternSyntaxException("reason", "a(", 1)));
    Show.values(copyWithoutTrace(new InvalidClassException("Name", "reason")));
    Show.values(copyWithoutTrace(new java.text.ParseException("reason", 3)).getErrorOffset());
    Show.values(copyWithoutTrace(new MissingResourceException("reason", "Name", "key")).getKey());
    Show.values(copyWithoutTrace(new DateTimeParseException("reason", "text", 1)).getErrorIndex());
  }

  static void checkProgramClasses() throws Exception {
    Node node = new Node(1);
    node.initialized = 0;
    node.next = node;
    node.siblings = new ArrayList<>(List.of(node));
    List<Node> siblings = copy(node.siblings);
    node = siblings.get(0);
    Show.values(node.id, node.initialized, node.cache, node.next == node, node.siblings == siblings,
                node.grid[0][0]);
    Show.values(copy(new Range(1, "one")), copy(new Custom()).half, copy((Object) new Replaced()));

    Cache cache = new Cache();
    cache.put("a", 1);
    cache.put("b", 2);
    cache = copy(cache);
    Show.values(cache.get("a"), cache.put("c", 3), cache);

    Failure failure = new Failure(new ClassNotFoundException("name", new IOException()));
    failure.addSuppressed(new Error("suppressed"));
    failure = deserialize(serialize(failure));
    Show.values(failure, failure.code, failure.getCause(), failure.getCause().getCause(),
                failure.getSuppressed()[0], failure.getStackTrace()[0]);
  }

  static void checkErrors() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ObjectOutputStream out = new ObjectOutputStream(bytes);
    String shared = "shared";
    out.writeObject(shared);
    out.reset();
    out.writeUnshared(shared);
    out.writeInt(5);
    try {
      out.writeObject(List.of(new Base()));
    } catch (NotSerializableException exception) {
      System.out.println(exception);
    }
    out.flush();
    ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    Show.values(in.readObject() == in.readObject(), in.available(), in.readInt());
    Show.outcome(in::readObject);

    byte[] node = serialize(new Node[] {new Node(1)});
    Show.outcome(() -> deserialize(replace(node, "n$Node", "n$Gone")));
    Show.outcome(() -> deserialize(replace(serialize(new Custom()), "\0\3\3", "\0\4\3")));
    Show.outcome(() -> deserialize(replace(serialize(Suit.SPADES), "SPADES", "SWORDS")));
    // The program does not name DayOfWeek.
    Show.outcome(()
                     -> deserialize(replace(replace(serialize(Month.AUGUST), "\0\17java.time.Month",
                                                    "\0\23java.time.DayOfWeek"),
                                            "AUGUST", "MONDAY")));
    Show.outcome(() -> deserialize(replace(serialize(new Range(1, "x")), "label", "other")));
    Show.outcome(() -> deserialize(Arrays.copyOf(node, 90)));
    Show.outcome(() -> deserialize("text".getBytes()));
  }

  public static void main(String[] args) throws Exception {
    checkLibraryClasses();
    checkExceptionFields();
    checkProgramClasses();
    checkErrors();
  }
}
