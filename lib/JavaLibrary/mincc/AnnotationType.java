package mincc;

import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.LinkedHashMap;

/** The elements of an annotation interface, and the decoder of its instances. */
public final class AnnotationType {
  final Class<? extends Annotation> type;
  final String[] names;
  private final Class<?>[] elementTypes;
  /** Its iteration order decides that of toString, as on the JDK. */
  private final HashMap<String, Object> defaults = new HashMap<>(0);
  private final int slot;

  public AnnotationType(Class<? extends Annotation> type, int key) {
    this.type = type;
    slot = MetadataReader.findSlot(key);
    MetadataReader reader =
        MetadataReader.findEntry(Metadata.getAnnotationTable(), key + MetadataReader.ELEMENTS_KEY);
    names = new String[reader.readNumber()];
    elementTypes = new Class<?>[names.length];
    for (int i = 0; i < names.length; i++) {
      names[i] = reader.readString();
      elementTypes[i] = reader.readClass();
      if (reader.readNumber() != 0)
        defaults.put(names[i], readValue(reader, elementTypes[i]));
    }
  }

  /** Returns the lists of annotations that the table has for {@code key}, possibly none. */
  public static Annotation[][] readLists(int key) {
    MetadataReader reader = MetadataReader.findEntry(Metadata.getAnnotationTable(), key);
    Annotation[][] lists = new Annotation[reader == null ? 0 : reader.readNumber()][];
    for (int i = 0; i < lists.length; i++) {
      lists[i] = new Annotation[reader.readNumber()];
      for (int j = 0; j < lists[i].length; j++)
        lists[i][j] = reader.readClass().getMetadata().getAnnotationType().readInstance(reader);
    }
    return lists;
  }

  /** Returns a copy of the list at {@code index}, which is empty if there is none. */
  public static Annotation[] copyList(Annotation[][] lists, int index) {
    return index < lists.length ? lists[index].clone() : new Annotation[0];
  }

  public Object getDefaultValue(String name) { return copyIfArray(defaults.get(name)); }

  /** Calls the method for the element {@code name} on {@code annotation}. */
  public Object getElement(Object annotation, String name) {
    int index = 0;
    while (!names[index].equals(name))
      index++;
    return Metadata.readAnnotationElement(slot, annotation, index);
  }

  static Object copyIfArray(Object value) {
    return value != null && Machine.isArray(Machine.getType(value)) ? Machine.copy(value) : value;
  }

  /** Returns an annotation whose elements have their default values. */
  public AnnotationInstance createInstance() {
    AnnotationInstance instance = (AnnotationInstance)Metadata.allocateAnnotation(slot);
    instance.type = this;
    instance.values = new LinkedHashMap<>(defaults);
    return instance;
  }

  private Annotation readInstance(MetadataReader reader) {
    AnnotationInstance instance = createInstance();
    for (int count = reader.readNumber(); count > 0; count--) {
      int index = reader.readNumber();
      instance.values.put(names[index], readValue(reader, elementTypes[index]));
    }
    return instance;
  }

  private static Object readValue(MetadataReader reader, Class<?> type) {
    if (type.isPrimitive())
      return Primitives.box(reader.readBits(), Primitives.getKind(type));
    if (type == String.class)
      return reader.readString();
    if (type == Class.class)
      return reader.readClass();
    if (type.isEnum())
      return type.getEnumConstants()[reader.readNumber()];
    if (!type.isArray())
      return type.getMetadata().getAnnotationType().readInstance(reader);
    int length = reader.readNumber();
    Object array = Array.newInstance(type.getComponentType(), length);
    for (int i = 0; i < length; i++)
      Array.set(array, i, readValue(reader, type.getComponentType()));
    return array;
  }
}
