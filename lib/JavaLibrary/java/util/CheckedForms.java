package java.util;

import java.io.IOException;
import mincc.Requires;
import mincc.serial.SerialState;

/** The serialized forms of the results of Collections.checkedList and the like. */
final class CheckedForms {
  private CheckedForms() {}

  /** Returns null unless {@code view} is a checked view. */
  @Requires("checked-views")
  static SerialState save(CollectionWrapper<?> view) {
    boolean wrapsCheckedSet =
        view instanceof SortedSet && view.policy == CollectionWrapper.WRITABLE;
    Collection<?> checked = wrapsCheckedSet ? view.delegate : view;
    Class<?> type = switch (checked) {
      case CheckedCollections.OfCollection<?> collection -> collection.type;
      case CheckedCollections.OfList<?> list -> list.type;
      case CheckedCollections.OfQueue<?> queue -> queue.type;
      default -> null;
    };
    if (type == null)
      return null;
    String kind = view instanceof RandomAccess ? "RandomAccessList"
                  : view instanceof Queue      ? "Queue"
                                               : ViewForms.getKind(view);
    Object delegate = ((CollectionWrapper<?>)checked).delegate;
    return ViewForms.saveDelegate("Checked" + kind, view, delegate)
        .put("queue", delegate)
        .put("type", type)
        .put("zeroLengthElementArray", null);
  }

  /** Returns null unless {@code view} is a checked view. */
  @Requires("checked-views")
  static SerialState save(MapWrapper<?, ?> view) {
    boolean wrapsCheckedMap =
        view instanceof SortedMap && view.policy == CollectionWrapper.WRITABLE;
    if (!((wrapsCheckedMap ? view.delegate : view) instanceof CheckedMap<?, ?> checked))
      return null;
    return ViewForms.saveDelegate("Checked" + ViewForms.getKind(view), view, checked.delegate)
        .put("keyType", checked.keyType)
        .put("valueType", checked.valueType);
  }

  /** {@code kind} is the part of the class name after "Checked". */
  @Requires("checked-views")
  static Object create(String kind, SerialState state) throws IOException, ClassNotFoundException {
    if (kind.endsWith("Map"))
      return createMap(kind, state);
    Class<Object> type = state.get("type");
    return switch (kind) {
      case "Collection" -> Collections.checkedCollection(state.get("c"), type);
      case "List", "RandomAccessList" -> Collections.checkedList(state.get("c"), type);
      case "Queue" -> Collections.checkedQueue(state.get("c"), type);
      case "Set" -> Collections.checkedSet(state.get("c"), type);
      case "SortedSet" -> Collections.checkedSortedSet(state.get("c"), type);
      case "NavigableSet" -> Collections.checkedNavigableSet(state.get("c"), type);
      default -> null;
    };
  }

  private static Object createMap(String kind, SerialState state)
      throws IOException, ClassNotFoundException {
    Class<Object> keyType = state.get("keyType"), valueType = state.get("valueType");
    return switch (kind) {
      case "Map" -> Collections.checkedMap(state.get("m"), keyType, valueType);
      case "SortedMap" -> Collections.checkedSortedMap(state.get("m"), keyType, valueType);
      case "NavigableMap" -> Collections.checkedNavigableMap(state.get("m"), keyType, valueType);
      default -> null;
    };
  }
}
