package java.io;

import static java.io.ObjectStreamConstants.*;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.ViewForms;
import mincc.serial.LibraryForms;
import mincc.serial.Unresolved;

/**
 * Reads object graphs: Java Object Serialization Specification, sections 3.1 and 6.4. It leaves
 * class descriptors to DescriptorReader and ordinary objects to InstanceReader. A method that
 * returns an object of the stream may return an Unresolved instead.
 */
final class ObjectReader {
  /** The entry of the handle table for an object that was read as unshared. */
  private static final Object UNSHARED = new Object();

  private record Validation(ObjectInputValidation callback, int priority) {}

  final ObjectInputStream stream;
  final BlockInput blocks;
  final DataInputStream data;
  final DescriptorReader descriptors = new DescriptorReader(this);
  final InstanceReader instances = new InstanceReader(this);

  private final List<Object> handles = new ArrayList<>();
  /** In the order in which they run. */
  private final List<Validation> validations = new ArrayList<>();
  private int depth;

  ObjectReader(ObjectInputStream stream, InputStream in) {
    this.stream = stream;
    blocks = new BlockInput(in, this::handleReset);
    data = new DataInputStream(blocks);
  }

  private void handleReset() throws StreamCorruptedException {
    if (depth > 0)
      throw new StreamCorruptedException("unexpected reset; recursion depth: " + depth);
    handles.clear();
  }

  void addValidation(ObjectInputValidation callback, int priority)
      throws NotActiveException, InvalidObjectException {
    if (depth == 0)
      throw new NotActiveException("stream inactive");
    if (callback == null)
      throw new InvalidObjectException("null callback");
    int index = 0;
    while (index < validations.size() && validations.get(index).priority > priority)
      index++;
    validations.add(index, new Validation(callback, priority));
  }

  Object readGraph(boolean isUnshared) throws IOException, ClassNotFoundException {
    try {
      Object root = Unresolved.require(readValue(isUnshared));
      if (depth == 0)
        for (Validation validation : validations)
          validation.callback.validateObject();
      return root;
    } finally {
      if (depth == 0)
        validations.clear();
    }
  }

  int assignHandle(Object value, boolean isUnshared) {
    handles.add(isUnshared ? UNSHARED : value);
    return handles.size() - 1;
  }

  /** Returns {@code value}. */
  Object setHandle(int handle, Object value) {
    if (handles.get(handle) != UNSHARED)
      handles.set(handle, value);
    return value;
  }

  Object readValue(boolean isUnshared) throws IOException {
    if (blocks.isBlockMode() && (blocks.isAtImplicitEnd || blocks.fillBuffer()))
      throw new OptionalDataException(blocks.getRemainingInBlock(), blocks.isAtImplicitEnd);
    if (blocks.peek() == TC_ENDBLOCKDATA) {
      if (blocks.isBlockMode())
        throw new OptionalDataException(0, true);
      throw new StreamCorruptedException("unexpected end of block data");
    }
    boolean wasBlockMode = blocks.setBlockMode(false);
    int code;
    while ((code = data.readUnsignedByte()) == TC_RESET)
      handleReset();
    depth++;
    try {
      return readRecord(code, isUnshared);
    } finally {
      depth--;
      blocks.setBlockMode(wasBlockMode);
    }
  }

  private Object readRecord(int code, boolean isUnshared) throws IOException {
    return switch (code) {
      case TC_NULL -> null;
      case TC_REFERENCE -> readReference(isUnshared);
      case TC_CLASSDESC, TC_PROXYCLASSDESC -> descriptors.readNewDescriptor(code, isUnshared);
      case TC_CLASS -> readClass(isUnshared);
      case TC_STRING, TC_LONGSTRING -> {
        String text = readText(code);
        yield resolve(assignHandle(text, isUnshared), text);
      }
      case TC_ARRAY -> readArray(isUnshared);
      case TC_ENUM -> readEnum(isUnshared);
      case TC_OBJECT -> instances.readInstance(isUnshared);
      case TC_EXCEPTION -> throw new WriteAbortedException("writing aborted", readException());
      case TC_BLOCKDATA, TC_BLOCKDATALONG ->
        throw new StreamCorruptedException("unexpected block data");
      default -> throw BlockInput.createInvalidCode(code);
    };
  }

  /**
   * Applies the stream's resolveObject to {@code value}, and records the result as its handle's.
   */
  Object resolve(int handle, Object value) throws IOException {
    boolean isResolvable = stream.isResolving && !(value instanceof Unresolved);
    return setHandle(handle, isResolvable ? stream.resolveObject(value) : value);
  }

  Object readReference(boolean isUnshared) throws IOException {
    int wireHandle = data.readInt(), handle = wireHandle - baseWireHandle;
    if (handle < 0 || handle >= handles.size())
      throw new StreamCorruptedException("invalid handle value: " +
                                         BlockInput.toHex(wireHandle, 8));
    if (isUnshared)
      throw new InvalidObjectException("cannot read back reference as unshared");
    if (handles.get(handle) == UNSHARED)
      throw new InvalidObjectException("cannot read back reference to unshared object");
    return handles.get(handle);
  }

  private String readText(int code) throws IOException {
    long length = code == TC_STRING ? data.readUnsignedShort() : data.readLong();
    byte[] bytes = data.readNBytes((int)Math.clamp(length, 0, Integer.MAX_VALUE));
    if (bytes.length < length)
      throw new EOFException();
    return DataFormat.decodeUtf(bytes);
  }

  /** Reads the name of an enum constant or the signature of a field. */
  String readName() throws IOException {
    int code = data.readUnsignedByte();
    if (code == TC_REFERENCE && readReference(false) instanceof String name)
      return name;
    if (code != TC_STRING && code != TC_LONGSTRING)
      throw BlockInput.createInvalidCode(code);
    String name = readText(code);
    assignHandle(name, false);
    return name;
  }

  private Object readClass(boolean isUnshared) throws IOException {
    ObjectStreamClass descriptor = descriptors.readRequiredDescriptor();
    Object type = descriptor.type != null ? descriptor.type : descriptor.failure;
    assignHandle(type, isUnshared);
    return type;
  }

  private Object readArray(boolean isUnshared) throws IOException {
    ObjectStreamClass descriptor = descriptors.readRequiredDescriptor();
    int length = data.readInt();
    if (length < 0)
      throw new StreamCorruptedException("Array length is negative");
    if (!descriptor.name.startsWith("["))
      throw new StreamCorruptedException("invalid class descriptor");
    Object array = descriptor.failure != null
                       ? descriptor.failure
                       : Array.newInstance(descriptor.type.getComponentType(), length);
    int handle = assignHandle(array, isUnshared);
    if (!(array instanceof Object[] || array instanceof Unresolved)) {
      PrimitiveCodec.readArray(data, array, length);
      return resolve(handle, array);
    }
    for (int i = 0; i < length; i++) {
      Object element = readValue(false);
      if (array instanceof Object[] elements) {
        if (element instanceof Unresolved)
          array = element;
        else
          elements[i] = element;
      }
    }
    return resolve(handle, array);
  }

  private Object readEnum(boolean isUnshared) throws IOException {
    ObjectStreamClass descriptor = descriptors.readRequiredDescriptor();
    if (!descriptor.hasFlag(SC_ENUM))
      throw new InvalidClassException("non-enum class: " + descriptor);
    int handle = assignHandle(null, isUnshared);
    String name = readName();
    Object[] constants = LibraryForms.findEnumConstants(descriptor.name);
    if (constants == null && descriptor.failure != null) {
      // The JDK's class may be an enum where the library's is not.
      Object constant = ViewForms.findSingleton(descriptor.name);
      return resolve(handle, constant != null ? constant : descriptor.failure);
    }
    for (Object constant : constants != null ? constants : descriptor.type.getEnumConstants())
      if (((Enum<?>)constant).name().equals(name))
        return resolve(handle, constant);
    throw new InvalidObjectException("enum constant " + name + " does not exist in class " +
                                     descriptor.name);
  }

  private Exception readException() throws IOException {
    handles.clear();
    Object exception = readValue(false);
    handles.clear();
    return exception instanceof Exception cause ? cause : null;
  }

  /**
   * Reads up to and including the end marker of a class's custom data. Its block data goes to
   * {@code bytes} and its objects to {@code objects}.
   */
  void readCustomData(OutputStream bytes, List<Object> objects) throws IOException {
    blocks.setBlockMode(true);
    while (true) {
      if (blocks.fillBuffer())
        blocks.transferTo(bytes);
      if (blocks.peek() == TC_ENDBLOCKDATA)
        break;
      objects.add(readValue(false));
    }
    blocks.setBlockMode(false);
    data.readByte();
  }

  void skipCustomData() throws IOException {
    readCustomData(OutputStream.nullOutputStream(), new ArrayList<>());
  }
}
