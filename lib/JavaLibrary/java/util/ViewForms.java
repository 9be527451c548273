package java.util;

import java.io.IOException;
import java.util.concurrent.ConcurrentSkipListMap;
import mincc.Internal;
import mincc.serial.SerialState;

/**
 * The serialized forms of the collections and comparators whose classes are private: wrappers,
 * singletons and the results of {@code List.of}. See mincc.serial.LibraryForms.
 */
@Internal
public final class ViewForms {
  private static final String NESTED = "java.util.Collections$";
  private static final String IMMUTABLE_COLLECTION = "java.util.CollSer";
  private static final String ARRAY_VIEW = "java.util.Arrays$ArrayList";
  private static final String NATURAL_ORDER = "java.util.Comparators$NaturalOrderComparator";
  private static final String IGNORING_CASE = "java.lang.String$CaseInsensitiveComparator";
  private static final String ASCENDING_SUBMAP = "java.util.TreeMap$AscendingSubMap";
  private static final String DESCENDING_SUBMAP = "java.util.TreeMap$DescendingSubMap";
  private static final String SKIP_LIST_SUBMAP =
      "java.util.concurrent.ConcurrentSkipListMap$SubMap";
  /** The tags of IMMUTABLE_COLLECTION. */
  private static final int LIST = 1, SET = 2, MAP = 3, LIST_WITH_NULLS = 4;

  private ViewForms() {}

  /** Returns null for an object of another class. */
  public static SerialState save(Object instance) throws IOException {
    return switch (instance) {
      case ArrayAsList<?> list -> new SerialState(ARRAY_VIEW).put("a", list.array);
      case RepeatedList.EmptyOrSingleton<?> list -> saveEmptyOrSingleton(list, "List");
      case EmptyOrSingletonSet<?> set -> saveEmptyOrSingleton(set, "Set");
      case EmptyOrSingletonMap<?, ?> map -> {
        SerialState state = new SerialState(NESTED + (map.isEmpty() ? "EmptyMap" : "SingletonMap"));
        map.forEach((key, value) -> state.put("k", key).put("v", value));
        yield state;
      }
      case RepeatedList<?> list ->
        new SerialState(NESTED + "CopiesList").put("n", list.size()).put("element", list.element);
      case ImmutableList<?> list ->
        saveImmutable(list.policy == CollectionWrapper.IMMUTABLE ? LIST : LIST_WITH_NULLS,
                      list.size())
            .addAll(list);
      case SetWrapper<?> set when set.policy == CollectionWrapper.IMMUTABLE ->
        saveImmutable(SET, set.size()).addAll(set);
      case MapWrapper<?, ?> map when map.policy == CollectionWrapper.IMMUTABLE ->
        saveImmutable(MAP, 2 * map.size()).addEntries(map);
      case CollectionWrapper<?> view when CheckedForms.save(view) instanceof SerialState state ->
        state;
      case MapWrapper<?, ?> view when CheckedForms.save(view) instanceof SerialState state -> state;
      case CollectionWrapper<?> view -> saveWrapper(view, view.delegate, view.policy);
      case MapWrapper<?, ?> view -> saveWrapper(view, view.delegate, view.policy);
      case SynchronizedCollection<?> view -> saveSynchronized(view, view.delegate);
      case SynchronizedMap<?, ?> view -> saveSynchronized(view, view.delegate);
      case TreeSubMap<?, ?> view -> saveSubMap(view);
      case ConcurrentSkipListMap<?, ?> view -> saveSkipListView(view);
      case NaturalOrderComparator _ -> new SerialState(NATURAL_ORDER).add("INSTANCE");
      case ReverseComparator<?> reverse ->
        new SerialState(NESTED +
                        (reverse.forward == null ? "ReverseComparator" : "ReverseComparator2"))
            .put("cmp", reverse.forward);
      default -> instance == String.CASE_INSENSITIVE_ORDER ? new SerialState(IGNORING_CASE) : null;
    };
  }

  private static SerialState saveEmptyOrSingleton(Collection<?> elements, String kind) {
    return elements.isEmpty()
        ? new SerialState(NESTED + "Empty" + kind)
        : new SerialState(NESTED + "Singleton" + kind).put("element", elements.iterator().next());
  }

  private static SerialState saveImmutable(int tag, int length) throws IOException {
    return new SerialState(IMMUTABLE_COLLECTION).put("tag", tag).addInt(length);
  }

  private static SerialState saveSubMap(TreeSubMap<?, ?> view) {
    return new SerialState(view.descending ? DESCENDING_SUBMAP : ASCENDING_SUBMAP)
        .put("m", view.backing)
        .put("fromStart", view.low == null)
        .put("lo", view.low == null ? null : view.low.key)
        .put("loInclusive", view.low == null || view.low.inclusive)
        .put("toEnd", view.high == null)
        .put("hi", view.high == null ? null : view.high.key)
        .put("hiInclusive", view.high == null || view.high.inclusive)
        .put("reverseComparator", view.comparator());
  }

  private static SerialState saveSkipListView(ConcurrentSkipListMap<?, ?> view) {
    TreeSubMap<?, ?> range = (TreeSubMap<?, ?>)view.$getTree();
    return new SerialState(SKIP_LIST_SUBMAP)
        .put("m", view.$getBacking())
        .put("lo", range.low == null ? null : range.low.key)
        .put("loInclusive", range.low != null && range.low.inclusive)
        .put("hi", range.high == null ? null : range.high.key)
        .put("hiInclusive", range.high != null && range.high.inclusive)
        .put("isDescending", range.descending);
  }

  private static SerialState saveSynchronized(Object view, Object delegate) {
    return saveDelegate("Synchronized" + getKind(view), view, delegate);
  }

  /** Returns the name of the most specific interface of {@code view}. */
  static String getKind(Object view) {
    return switch (view) {
      case List<?> _ -> "List";
      case NavigableSet<?> _ -> "NavigableSet";
      case SortedSet<?> _ -> "SortedSet";
      case Set<?> _ -> "Set";
      case NavigableMap<?, ?> _ -> "NavigableMap";
      case SortedMap<?, ?> _ -> "SortedMap";
      case Map<?, ?> _ -> "Map";
      default -> "Collection";
    };
  }

  private static SerialState saveWrapper(Object view, Object delegate, int policy) {
    Class<?> type = view.getClass();
    String kind = type == CollectionWrapper.class ? "Collection"
                  : type == ListWrapper.class || type == ListWrapper.RandomAccessView.class ? "List"
                  : type == SetWrapper.class                                                ? "Set"
                  : type == SortedSetWrapper.class    ? "SortedSet"
                  : type == NavigableSetWrapper.class ? "NavigableSet"
                  : type == MapWrapper.class          ? "Map"
                  : type == SortedMapWrapper.class    ? "SortedMap"
                  : type == NavigableMapWrapper.class ? "NavigableMap"
                                                      : null;
    if (kind == null)
      return null;
    return saveDelegate((policy == CollectionWrapper.WRITABLE ? "Synchronized" : "Unmodifiable") +
                            kind,
                        view, delegate);
  }

  /** Each class in a wrapper's hierarchy has a field of its own for the delegate. */
  static SerialState saveDelegate(String className, Object view, Object delegate) {
    SerialState state = new SerialState(NESTED + className);
    for (String field : new String[] {"c", "list", "ss", "ns", "m", "sm", "nm"})
      state.put(field, delegate);
    return state.put("mutex", view);
  }

  /** Returns null for the state of another class. */
  public static Object create(SerialState state) throws IOException, ClassNotFoundException {
    if (state.className.startsWith(NESTED))
      return createNested(state.className.substring(NESTED.length()), state);
    return switch (state.className) {
      case ARRAY_VIEW -> Arrays.asList(state.<Object[]>get("a"));
      case IMMUTABLE_COLLECTION -> createImmutable(state.getInt("tag"), state.getItems().toArray());
      case ASCENDING_SUBMAP, DESCENDING_SUBMAP ->
        new TreeSubMap<Object, Object>(state.get("m"),
                                       createBound(state, state.getBoolean("fromStart"), "lo"),
                                       createBound(state, state.getBoolean("toEnd"), "hi"),
                                       state.className.equals(DESCENDING_SUBMAP));
      case SKIP_LIST_SUBMAP -> createSkipListView(state);
      default -> findSingleton(state.className);
    };
  }

  /** Returns the only instance of the class {@code className}, or null. */
  public static Object findSingleton(String className) {
    return switch (className) {
      case NATURAL_ORDER -> Comparator.naturalOrder();
      case IGNORING_CASE -> String.CASE_INSENSITIVE_ORDER;
      default -> null;
    };
  }

  private static Object createSkipListView(SerialState state)
      throws IOException, ClassNotFoundException {
    ConcurrentSkipListMap<Object, Object> backing = state.get("m");
    return backing.$wrap(new TreeSubMap<Object, Object>(
        (TreeMap<Object, Object>)backing.$getTree(),
        createBound(state, state.get("lo") == null, "lo"),
        createBound(state, state.get("hi") == null, "hi"), state.getBoolean("isDescending")));
  }

  private static TreeSubMap.Bound createBound(SerialState state, boolean isOpen, String keyField)
      throws IOException, ClassNotFoundException {
    return isOpen
        ? null
        : new TreeSubMap.Bound(state.get(keyField), state.getBoolean(keyField + "Inclusive"));
  }

  private static Object createImmutable(int tag, Object[] elements) {
    return switch (tag) {
      case LIST -> List.of(elements);
      case SET -> Set.of(elements);
      case MAP -> MapWrapper.ofAnySize(elements);
      case LIST_WITH_NULLS -> new ImmutableList<>(elements, CollectionWrapper.READ_ONLY);
      default -> throw new IllegalArgumentException("invalid flags 0x" + Integer.toHexString(tag));
    };
  }

  private static Object createNested(String name, SerialState state)
      throws IOException, ClassNotFoundException {
    return switch (name) {
      case "EmptyList" -> Collections.emptyList();
      case "EmptySet" -> Collections.emptySet();
      case "EmptyMap" -> Collections.emptyMap();
      case "SingletonList" -> Collections.singletonList(state.get("element"));
      case "SingletonSet" -> Collections.singleton(state.get("element"));
      case "SingletonMap" -> Collections.singletonMap(state.get("k"), state.get("v"));
      case "CopiesList" -> Collections.nCopies(state.getInt("n"), state.get("element"));
      case "ReverseComparator" -> Collections.reverseOrder();
      case "ReverseComparator2" -> Collections.reverseOrder(state.get("cmp"));
      default ->
        name.startsWith("Unmodifiable")
            ? createUnmodifiable(name.substring("Unmodifiable".length()), state)
        : name.startsWith("Synchronized")
            ? createSynchronized(name.substring("Synchronized".length()), state)
        : name.startsWith("Checked")
            ? CheckedForms.create(name.substring("Checked".length()), state)
            : null;
    };
  }

  private static Object createSynchronized(String kind, SerialState state)
      throws IOException, ClassNotFoundException {
    return switch (kind) {
      case "Collection" -> Collections.synchronizedCollection(state.get("c"));
      case "List" -> Collections.synchronizedList(state.get("c"));
      case "Set" -> Collections.synchronizedSet(state.get("c"));
      case "SortedSet" -> Collections.synchronizedSortedSet(state.get("c"));
      case "NavigableSet" -> Collections.synchronizedNavigableSet(state.get("c"));
      case "Map" -> Collections.synchronizedMap(state.get("m"));
      case "SortedMap" -> Collections.synchronizedSortedMap(state.get("m"));
      case "NavigableMap" -> Collections.synchronizedNavigableMap(state.get("m"));
      default -> null;
    };
  }

  private static Object createUnmodifiable(String kind, SerialState state)
      throws IOException, ClassNotFoundException {
    int policy = CollectionWrapper.READ_ONLY;
    return switch (kind) {
      case "Collection" -> new CollectionWrapper<Object>(state.get("c"), policy);
      case "List" -> ListWrapper.<Object>wrap(state.get("c"), policy);
      case "Set" -> new SetWrapper<Object>(state.get("c"), policy);
      case "SortedSet" -> new SortedSetWrapper<Object>(state.get("c"), policy);
      case "NavigableSet" -> new NavigableSetWrapper<Object>(state.get("c"), policy);
      case "Map" -> new MapWrapper<Object, Object>(state.get("m"), policy);
      case "SortedMap" -> new SortedMapWrapper<Object, Object>(state.get("m"), policy);
      case "NavigableMap" -> new NavigableMapWrapper<Object, Object>(state.get("m"), policy);
      default -> null;
    };
  }
}
