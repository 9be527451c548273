package mincc;

import java.lang.reflect.ClassMetadata;
import java.util.HashMap;

/** Maps between class indices, types and names, for the classes that have metadata. */
public final class ClassTable {
  private static volatile long[] types;
  private static volatile HashMap<String, Integer> indicesByName;

  private record ThunkValues(int index) implements EnumValues {
    @Override
    public Object[] get() {
      int slot = MetadataReader.findSlot(index * MetadataReader.KEY_KIND_COUNT);
      if (slot < 0)
        Support.unsupported("reflection on the constants of " + Types.getName(getTypes()[index]));
      return (Object[])Metadata.getEnumConstants(slot);
    }
  }

  private ClassTable() {}

  private static long[] getTypes() {
    if (types == null)
      types = Metadata.getTypes();
    return types;
  }

  public static int getClassCount() { return getTypes().length; }

  public static Class<?> getClass(int index) {
    long type = getTypes()[index];
    Class<?> result = Class.ofType(type);
    if (!result.isEnum() && result.getSuperclass() == Enum.class)
      Class.ofEnum(type, new ThunkValues(index));
    return result;
  }

  /** Every class whose Class object can exist has an index. */
  public static int getIndex(long type) {
    long[] all = getTypes();
    int index = 0;
    while (all[index] != type)
      index++;
    return index;
  }

  /** Returns the class with the given binary {@code name}, or null if it has no metadata. */
  public static Class<?> findClass(String name) {
    if (indicesByName == null) {
      HashMap<String, Integer> indices = new HashMap<>();
      for (int index = 0; index < getClassCount(); index++)
        indices.putIfAbsent(Types.getName(getTypes()[index]), index);
      indicesByName = indices;
    }
    Integer index = indicesByName.get(name);
    return index == null ? null : getClass(index);
  }

  /** Returns the class in the name of an array of references, or else {@code name} itself. */
  public static String getElementName(String name) {
    boolean isReferenceArray = name.startsWith("[") && name.contains("[L") && name.endsWith(";");
    return isReferenceArray ? name.substring(name.indexOf("[L") + 2, name.length() - 1) : name;
  }

  /** Returns the class or array type whose {@code getName()} is {@code name}, or null. */
  public static Class<?> findType(String name) {
    int dimensionCount = 0;
    while (name.startsWith("[", dimensionCount))
      dimensionCount++;
    if (dimensionCount > Reflection.MAX_DIMENSION_COUNT)
      return null;
    Class<?> type = dimensionCount == 0 ? findNamedClass(name)
                                        : findElementType(name.substring(dimensionCount));
    for (int i = 0; type != null && i < dimensionCount; i++)
      type = type.arrayType();
    return type;
  }

  private static Class<?> findElementType(String descriptor) {
    if (descriptor.startsWith("L") && descriptor.endsWith(";"))
      return findNamedClass(descriptor.substring(1, descriptor.length() - 1));
    int kind = descriptor.length() == 1 ? Primitives.DESCRIPTORS.indexOf(descriptor) : -1;
    return kind < 0 || kind == Primitives.VOID ? null : Primitives.getType(kind);
  }

  private static Class<?> findNamedClass(String name) {
    Class<?> found = findClass(name);
    if (found == null && name.startsWith("java.") &&
        MetadataReader.findEntry(Metadata.getLibraryNameTable(), name.hashCode()) != null)
      Support.unsupported("finding the class " + name + ", which the program does not name");
    int excludedFlags = ClassMetadata.HIDDEN | ClassMetadata.MISSING;
    return found == null || found.getMetadata().hasFlag(excludedFlags) ? null : found;
  }
}
