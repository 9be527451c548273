package java.util;

import java.io.DataInput;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.math.RoundingMode;
import java.util.concurrent.BlockingQueueForms;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.ThreadLocalRandom;
import mincc.Internal;
import mincc.serial.SerialState;

/**
 * The serialized forms of the mutable classes of java.util. A deserialized hash table gets the
 * capacity that the JDK computes, and so the same iteration order. See mincc.serial.LibraryForms.
 */
@Internal
public final class CollectionForms {
  private static final String KEY_SET_VIEW = "java.util.concurrent.ConcurrentHashMap$KeySetView";
  private static final int DEFAULT_BUCKET_COUNT = 16;
  private static final float MIN_LOAD_FACTOR = 0.25f, MAX_LOAD_FACTOR = 4;

  private CollectionForms() {}

  /** Returns null for another class. */
  public static Object createEmpty(String className) {
    return switch (className) {
      case "java.util.ArrayList" -> new ArrayList<Object>();
      case "java.util.LinkedList" -> new LinkedList<Object>();
      case "java.util.ArrayDeque" -> new ArrayDeque<Object>();
      case "java.util.PriorityQueue" -> new PriorityQueue<Object>();
      case "java.util.Vector" -> new Vector<Object>();
      case "java.util.Stack" -> new Stack<Object>();
      case "java.util.HashSet" -> new HashSet<Object>();
      case "java.util.LinkedHashSet" -> new LinkedHashSet<Object>();
      case "java.util.TreeSet" -> new TreeSet<Object>();
      case "java.util.HashMap" -> new HashMap<Object, Object>();
      case "java.util.LinkedHashMap" -> new LinkedHashMap<Object, Object>();
      case "java.util.TreeMap" -> new TreeMap<Object, Object>();
      case "java.util.IdentityHashMap" -> new IdentityHashMap<Object, Object>();
      case "java.util.EnumMap" -> new EnumMap<RoundingMode, Object>(RoundingMode.class);
      case "java.util.Hashtable" -> new Hashtable<Object, Object>();
      case "java.util.Properties" -> new Properties();
      case "java.util.concurrent.ConcurrentHashMap" -> new ConcurrentHashMap<Object, Object>();
      case "java.util.concurrent.CopyOnWriteArrayList" -> new CopyOnWriteArrayList<Object>();
      case "java.util.concurrent.CopyOnWriteArraySet" -> new CopyOnWriteArraySet<Object>();
      case "java.util.concurrent.ConcurrentSkipListSet" -> new ConcurrentSkipListSet<Object>();
      case "java.util.concurrent.ConcurrentSkipListMap" ->
        new ConcurrentSkipListMap<Object, Object>();
      case "java.util.concurrent.ConcurrentLinkedQueue" -> new ConcurrentLinkedQueue<Object>();
      case "java.util.concurrent.ConcurrentLinkedDeque" -> new ConcurrentLinkedDeque<Object>();
      case KEY_SET_VIEW -> ConcurrentHashMap.newKeySet();
      default -> BlockingQueueForms.createEmpty(className);
    };
  }

  /** Returns null for an object of another class. */
  public static SerialState save(Object instance) throws IOException {
    SerialState state = new SerialState(null);
    return switch (instance) {
      case ArrayList<?> list -> addElements(state.put("size", list.size()), list);
      case LinkedList<?> _, ArrayDeque<?> _, CopyOnWriteArrayList<?> _ ->
        addElements(state, (Collection<?>)instance);
      case ConcurrentLinkedQueue<?> _, ConcurrentLinkedDeque<?> _ ->
        state.addAll((Collection<?>)instance).add(null);
      case CopyOnWriteArraySet<?> set -> state.put("al", new CopyOnWriteArrayList<Object>(set));
      case ConcurrentSkipListSet<?> set -> state.put("m", set.$map());
      case ConcurrentHashMap.KeySetView<?, ?> keys ->
        state.put("map", keys.getMap()).put("value", keys.getMappedValue());
      case PriorityQueue<?> queue ->
        state.put("size", queue.size())
            .put("comparator", queue.comparator())
            .addInt(Math.max(2, queue.size() + 1))
            .addAll(queue);
      case Vector<?> vector ->
        state.put("capacityIncrement", vector.capacityIncrement)
            .put("elementCount", vector.elementCount)
            .put("elementData", vector.elementData.clone());
      case HashSet<?> set -> {
        state.addInt(getBucketCount(set.table)).getOutput().writeFloat(set.table.loadFactor);
        yield addElements(state, set);
      }
      case TreeSet<?> set -> addElements(state.add(set.comparator()), set);
      case EnumSet<?> set ->
        new SerialState("java.util.EnumSet$SerializationProxy")
            .put("elementType", set.members.keyType)
            .put("elements", set.toArray(new Enum<?>[0]));
      case BitSet set -> state.put("bits", set.copyWords());
      case ThreadLocalRandom random ->
        state.put("initialized", true)
            .put("rnd", 0L)
            .put("seed", 0L)
            .put("haveNextNextGaussian", false)
            .put("nextNextGaussian", 0.0);
      case Random random when random.getClass().getClassLoader() != null ||
          random.getClass() == Random.class ->
        state.put("seed", random.state)
            .put("haveNextNextGaussian", !Double.isNaN(random.cachedGaussian))
            .put("nextNextGaussian",
                 Double.isNaN(random.cachedGaussian) ? 0 : random.cachedGaussian);
      case AbstractMap.SimpleEntry<?, ?> _, AbstractMap.SimpleImmutableEntry<?, ?> _ ->
          state.put("key", ((Map.Entry<?, ?>)instance).getKey())
              .put("value", ((Map.Entry<?, ?>)instance).getValue());
      case Map<?, ?> map -> saveMap(map, state);
      default -> null;
    };
  }

  private static SerialState addElements(SerialState state, Collection<?> elements)
      throws IOException {
    return state.addInt(elements.size()).addAll(elements);
  }

  private static int getBucketCount(HashMap<?, ?> map) {
    if (map.buckets != null)
      return map.buckets.length;
    return map.threshold > 0 ? map.threshold : DEFAULT_BUCKET_COUNT;
  }

  private static SerialState saveMap(Map<?, ?> instance, SerialState state) throws IOException {
    switch (instance) {
    case HashMap<?, ?> map ->
          state.put("loadFactor", map.loadFactor)
              .put("threshold", map.threshold)
              .put("accessOrder", map instanceof LinkedHashMap<?, ?> linked && linked.accessOrder)
              .addInt(getBucketCount(map));
    case TreeMap<?, ?> map -> state.put("comparator", map.comparator());
    case IdentityHashMap<?, ?> map -> state.put("size", map.size());
    case EnumMap<?, ?> map -> state.put("keyType", map.keyType);
    case Hashtable<?, ?> table -> {
      return saveHashtable(table, state);
    }
    case ConcurrentSkipListMap<?, ?> map -> {
      return map.$getBacking() != null
          ? null
          : state.put("comparator", map.comparator()).addEntries(map).add(null);
    }
    case ConcurrentHashMap<?, ?> map -> {
      // The fields describe the segments of Java 7, and readers ignore them.
      state.put("segmentMask", 15).put("segmentShift", 28).put("segments", null);
      return state.addEntries(map).add(null).add(null);
    }
    default -> {
      return null;
    }
    }
    return state.addInt(instance.size()).addEntries(instance);
  }

  /** The entries are in reverse order of their buckets and chains. */
  private static SerialState saveHashtable(Hashtable<?, ?> table, SerialState state)
      throws IOException {
    if (table instanceof Properties properties) {
      state.put("defaults", properties.defaults);
      table = new Hashtable<Object, Object>(properties);
    }
    state.put("loadFactor", table.loadFactor)
        .put("threshold", (int)(table.buckets.length * table.loadFactor))
        .addInt(table.buckets.length)
        .addInt(table.size());
    List<HashNode<?, ?>> nodes = new ArrayList<>();
    for (HashNode<?, ?> bucket : table.buckets)
      for (HashNode<?, ?> node = bucket; node != null; node = node.next)
        nodes.add(node);
    for (int i = nodes.size() - 1; i >= 0; i--)
      state.add(nodes.get(i).getKey()).add(nodes.get(i).getValue());
    return state;
  }

  /** Returns null for the state of another class. */
  public static Object create(SerialState state) throws IOException, ClassNotFoundException {
    return switch (state.className) {
      case "java.util.ArrayList" -> new ArrayList<Object>(state.getItems());
      case "java.util.LinkedList" -> new LinkedList<Object>(state.getItems());
      case "java.util.ArrayDeque" -> new ArrayDeque<Object>(state.getItems());
      case "java.util.concurrent.CopyOnWriteArrayList" ->
        new CopyOnWriteArrayList<Object>(state.getItems());
      case "java.util.concurrent.ConcurrentLinkedQueue",
          "java.util.concurrent.ConcurrentLinkedDeque" -> {
        // The elements end with a null.
        state.items.removeIf(Objects::isNull);
        yield fill((Collection<Object>)createEmpty(state.className), state.getItems());
      }
      case "java.util.concurrent.CopyOnWriteArraySet" ->
        new CopyOnWriteArraySet<Object>(state.<List<Object>>get("al"));
      case "java.util.concurrent.ConcurrentSkipListSet" ->
        ConcurrentSkipListSet.$wrap(state.<NavigableMap<Object, Object>>get("m"));
      case KEY_SET_VIEW -> {
        ConcurrentHashMap<Object, Object> map = state.get("map");
        Object value = state.get("value");
        yield value == null ? map.keySet() : map.keySet(value);
      }
      case "java.util.PriorityQueue" ->
        fill(new PriorityQueue<Object>(state.<Comparator<Object>>get("comparator")),
             state.getItems());
      case "java.util.Vector" -> fillVector(new Vector<>(), state);
      case "java.util.Stack" -> fillVector(new Stack<>(), state);
      case "java.util.HashSet", "java.util.LinkedHashSet" -> createHashSet(state);
      case "java.util.TreeSet" -> {
        List<Object> items = state.getItems();
        yield fill(new TreeSet<Object>((Comparator<Object>)items.getFirst()),
                   items.subList(1, items.size()));
      }
      case "java.util.EnumSet$SerializationProxy" ->
        fill((Collection)EnumSet.noneOf(state.<Class>get("elementType")),
             Arrays.asList(state.<Object[]>get("elements")));
      case "java.util.RegularEnumSet", "java.util.JumboEnumSet" ->
        throw new InvalidObjectException("Proxy required");
      case "java.util.BitSet" -> BitSet.restoreFromWords(state.get("bits"));
      case "java.util.Random" -> createRandom(state);
      case "java.util.concurrent.ThreadLocalRandom" -> ThreadLocalRandom.current();
      case "java.util.AbstractMap$SimpleEntry" ->
        new AbstractMap.SimpleEntry<Object, Object>(state.get("key"), state.get("value"));
      case "java.util.AbstractMap$SimpleImmutableEntry" ->
        new AbstractMap.SimpleImmutableEntry<Object, Object>(state.get("key"), state.get("value"));
      default -> {
        Map<Object, Object> map = createEmptyMap(state);
        yield map == null ? null : state.fillMap(map);
      }
    };
  }

  private static Collection<Object> fill(Collection<Object> destination, List<Object> elements) {
    destination.addAll(elements);
    return destination;
  }

  private static Vector<Object> fillVector(Vector<Object> vector, SerialState state)
      throws IOException, ClassNotFoundException {
    vector.capacityIncrement = state.getInt("capacityIncrement");
    vector.elementCount = state.getInt("elementCount");
    vector.elementData = state.<Object[]>get("elementData").clone();
    return vector;
  }

  private static Random createRandom(SerialState state) throws IOException, ClassNotFoundException {
    Random random = new Random(0);
    random.state = state.<Long>get("seed");
    if (state.getBoolean("haveNextNextGaussian"))
      random.cachedGaussian = state.<Double>get("nextNextGaussian");
    return random;
  }

  private static Collection<Object> createHashSet(SerialState state)
      throws IOException, ClassNotFoundException {
    DataInput in = state.getInput();
    in.readInt();
    float loadFactor = Math.clamp(in.readFloat(), MIN_LOAD_FACTOR, MAX_LOAD_FACTOR);
    int capacity = (int)(state.items.size() * (1 / loadFactor));
    return fill(state.className.equals("java.util.HashSet")
                    ? new HashSet<>(capacity, loadFactor)
                    : new LinkedHashSet<>(capacity, loadFactor),
                state.getItems());
  }

  private static Map<Object, Object> createEmptyMap(SerialState state)
      throws IOException, ClassNotFoundException {
    int size = state.items.size() / 2;
    switch (state.className) {
    case "java.util.HashMap", "java.util.LinkedHashMap":
      float loadFactor =
          Math.clamp(state.<Float>get("loadFactor"), MIN_LOAD_FACTOR, MAX_LOAD_FACTOR);
      int capacity = Math.max((int)Math.ceil(size / (double)loadFactor), DEFAULT_BUCKET_COUNT);
      return state.className.equals("java.util.HashMap")
          ? new HashMap<>(capacity, loadFactor)
          : new LinkedHashMap<>(capacity, loadFactor, state.getBoolean("accessOrder"));
    case "java.util.TreeMap":
      return new TreeMap<>(state.<Comparator<Object>>get("comparator"));
    case "java.util.concurrent.ConcurrentSkipListMap":
      return new ConcurrentSkipListMap<>(state.<Comparator<Object>>get("comparator"));
    case "java.util.IdentityHashMap":
      return new IdentityHashMap<>();
    case "java.util.EnumMap":
      return new EnumMap(state.<Class>get("keyType"));
    case "java.util.Hashtable":
      return createHashtable(state, size);
    case "java.util.Properties":
      Properties properties = new Properties(size);
      properties.defaults = state.get("defaults");
      return properties;
    case "java.util.concurrent.ConcurrentHashMap":
      // The entries end with two nulls.
      state.items.removeIf(Objects::isNull);
      return size == 1 ? new ConcurrentHashMap<>() : new ConcurrentHashMap<>(size - 1);
    default:
      return null;
    }
  }

  /**
   * The table has 5% to spare and an odd length, but is no larger than the original needed to be.
   */
  private static Map<Object, Object> createHashtable(SerialState state, int size)
      throws IOException, ClassNotFoundException {
    float loadFactor = Math.clamp(state.<Float>get("loadFactor"), MIN_LOAD_FACTOR, MAX_LOAD_FACTOR);
    int maxLength = Math.max(state.getInput().readInt(), (int)(size / loadFactor) + 1);
    int length = (int)((size + size / 20) / loadFactor) + 3;
    if (length > size && length % 2 == 0)
      length--;
    return new Hashtable<>(Math.min(length, maxLength), loadFactor);
  }
}
