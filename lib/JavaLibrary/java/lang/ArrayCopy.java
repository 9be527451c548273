package java.lang;

import mincc.Checks;
import mincc.Cold;
import mincc.Machine;
import mincc.OutOfLine;
import mincc.Types;

/**
 * System.arraycopy: a block move where that is safe, and otherwise the JDK's checks in its order.
 */
final class ArrayCopy {
  private ArrayCopy() {}

  static void copy(Object source, int sourceIndex, Object destination, int destinationIndex,
                   int count) {
    long type = Machine.getType(Checks.requireNonNull(source));
    if (type == Machine.getType(Checks.requireNonNull(destination)) && Machine.isArray(type) &&
        (sourceIndex | destinationIndex | count) >= 0 &&
        count <= Machine.getArrayLength(source) - sourceIndex &&
        count <= Machine.getArrayLength(destination) - destinationIndex)
      Machine.copyElements(source, sourceIndex, destination, destinationIndex, count);
    else
      copyWithChecks(source, sourceIndex, destination, destinationIndex, count);
  }

  @OutOfLine
  private static void copyWithChecks(Object source, int sourceIndex, Object destination,
                                     int destinationIndex, int count) {
    long sourceType = Machine.getType(source);
    long destinationType = Machine.getType(destination);
    if (!Machine.isArray(sourceType))
      throw createStoreException("source type " + Types.getName(sourceType) + " is not an array");
    if (!Machine.isArray(destinationType))
      throw createStoreException("destination type " + Types.getName(destinationType) +
                                 " is not an array");
    long elementType = Machine.getElementType(destinationType);
    if (sourceType != destinationType &&
        (Machine.getElementType(sourceType) == 0 || elementType == 0))
      throw createStoreException("type mismatch: can not copy " + describeElementKind(sourceType) +
                                 "[] into " + describeElementKind(destinationType) + "[]");
    checkBound(sourceIndex < 0, "source index ", sourceIndex, source);
    checkBound(destinationIndex < 0, "destination index ", destinationIndex, destination);
    if (count < 0)
      throw new ArrayIndexOutOfBoundsException("arraycopy: length " + count + " is negative");
    checkBound(count > Machine.getArrayLength(source) - sourceIndex, "last source index ",
               (long)sourceIndex + count, source);
    checkBound(count > Machine.getArrayLength(destination) - destinationIndex,
               "last destination index ", (long)destinationIndex + count, destination);

    if (Machine.isInstance(source, destinationType)) {
      Machine.copyElements(source, sourceIndex, destination, destinationIndex, count);
      return;
    }
    // Each element is read once, since another thread may replace it after its check.
    for (int i = 0; i < count; i++) {
      Object element = ((Object[])source)[sourceIndex + i];
      if (element != null && !Machine.isInstance(element, elementType))
        throw createElementMismatch(sourceType, destination);
      ((Object[])destination)[destinationIndex + i] = element;
    }
  }

  @Cold
  private static ArrayStoreException createElementMismatch(long sourceType, Object destination) {
    String sourceName = Types.getName(Machine.getElementType(sourceType));
    String destinationName = Types.getName(Machine.getElementType(Machine.getType(destination)));
    return createStoreException(
        Machine.isInstance(destination, sourceType)
            ? "element type mismatch: can not cast one of the elements of " + sourceName +
                  "[] to the type of the destination array, " + destinationName
            : "type mismatch: can not copy " + sourceName + "[] into " + destinationName + "[]");
  }

  @OutOfLine
  private static void checkBound(boolean isOutOfBounds, String description, long index,
                                 Object array) {
    if (isOutOfBounds)
      throw new ArrayIndexOutOfBoundsException(
          "arraycopy: " + description + index + " out of bounds for " +
          describeElementKind(Machine.getType(array)) + "[" + Machine.getArrayLength(array) + "]");
  }

  @Cold
  private static String describeElementKind(long arrayType) {
    return Machine.getElementType(arrayType) == 0 ? Types.getPrimitiveElementName(arrayType)
                                                  : "object array";
  }

  @Cold
  private static ArrayStoreException createStoreException(String message) {
    return new ArrayStoreException("arraycopy: " + message);
  }
}
