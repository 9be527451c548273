package java.io;

import static java.io.ObjectStreamConstants.*;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import mincc.Machine;
import mincc.serial.LibraryForms;
import mincc.serial.SerialState;

/** Writes object graphs: Java Object Serialization Specification, sections 2.1 and 6.4. */
final class ObjectWriter {
  final ObjectOutputStream stream;
  final BlockOutput blocks;
  final DataOutputStream data;

  private final Map<Object, Integer> handles = new IdentityHashMap<>();
  /** The handles of class descriptors by name, and of the type signatures of fields. */
  private final Map<String, Integer> descriptorHandles = new HashMap<>();
  private final Map<String, Integer> signatureHandles = new HashMap<>();
  private int handleCount;
  /** Maps each object that writeReplace or replaceObject has replaced to its replacement. */
  private final Map<Object, Object> replacements = new IdentityHashMap<>();
  /** Caches the descriptors of the JDK's private classes, by name. */
  private final Map<String, ObjectStreamClass> libraryDescriptors = new HashMap<>();
  private int protocol = PROTOCOL_VERSION_2;
  private int depth;
  /** Null unless a writeObject method is the innermost active callback. */
  private Callback current;

  private static final class Callback {
    Object instance;
    ObjectStreamClass descriptor;
    FieldsToWrite putField;
  }

  ObjectWriter(ObjectOutputStream stream, OutputStream out) {
    this.stream = stream;
    blocks = new BlockOutput(out);
    data = new DataOutputStream(blocks);
  }

  void setProtocol(int version) {
    if (handleCount != 0)
      throw new IllegalStateException("stream non-empty");
    if (version != PROTOCOL_VERSION_1 && version != PROTOCOL_VERSION_2)
      throw new IllegalArgumentException("unknown version: " + version);
    protocol = version;
  }

  void clearHandles() {
    handles.clear();
    descriptorHandles.clear();
    signatureHandles.clear();
    replacements.clear();
    handleCount = 0;
  }

  void reset() throws IOException {
    if (depth != 0)
      throw new IOException("stream active");
    writeMarker(TC_RESET);
    clearHandles();
  }

  /** Writes a record of one byte, which ends any block data. */
  private void writeMarker(byte code) throws IOException {
    boolean wasBlockMode = blocks.setBlockMode(false);
    data.writeByte(code);
    blocks.setBlockMode(wasBlockMode);
  }

  /** An exception that ends the outermost call is recorded in the stream. */
  void writeGraph(Object root, boolean isUnshared) throws IOException {
    try {
      writeValue(root, isUnshared);
    } catch (IOException exception) {
      if (depth == 0) {
        clearHandles();
        writeMarker(TC_EXCEPTION);
        writeValue(exception, false);
        clearHandles();
      }
      throw exception;
    }
  }

  private void writeValue(Object value, boolean isUnshared) throws IOException {
    boolean wasBlockMode = blocks.setBlockMode(false);
    depth++;
    try {
      if (!replacements.isEmpty())
        value = replacements.getOrDefault(value, value);
      if (writeIfIrreplaceable(value, isUnshared))
        return;
      Object replacement = findReplacement(value);
      if (replacement != value) {
        replacements.put(value, replacement);
        if (writeIfIrreplaceable(replacement, isUnshared))
          return;
      }
      writeNewValue(replacement, isUnshared);
    } finally {
      depth--;
      blocks.setBlockMode(wasBlockMode);
    }
  }

  /** Writes null, a back reference, a class or a descriptor. Returns false for any other value. */
  private boolean writeIfIrreplaceable(Object value, boolean isUnshared) throws IOException {
    if (value == null) {
      data.writeByte(TC_NULL);
    } else if (!isUnshared && writeReference(handles.get(value))) {
      return true;
    } else if (value instanceof Class<?> type) {
      writeHeader(TC_CLASS, SerialClass.describe(type), value, isUnshared);
    } else if (value instanceof ObjectStreamClass descriptor) {
      writeDescriptor(descriptor);
    } else {
      return false;
    }
    return true;
  }

  /** Returns false if {@code handle} is null. */
  private boolean writeReference(Integer handle) throws IOException {
    if (handle == null)
      return false;
    data.writeByte(TC_REFERENCE);
    data.writeInt(baseWireHandle + handle);
    return true;
  }

  private Object findReplacement(Object value) throws IOException {
    while (value instanceof Serializable && !SerialClass.hasLibraryForm(value.getClass())) {
      Class<?> type = value.getClass();
      SerialClass serialClass = SerialClass.describe(type).serialClass;
      if (serialClass == null || serialClass.writeReplace == null)
        break;
      value = SerialClass.invoke(serialClass.writeReplace, value);
      if (value != null && value.getClass() == type)
        break;
    }
    return stream.isReplacing ? stream.replaceObject(value) : value;
  }

  private void assignHandle(Object value, boolean isUnshared) {
    if (!isUnshared)
      handles.put(value, handleCount);
    handleCount++;
  }

  private void writeHeader(byte code, ObjectStreamClass descriptor, Object value,
                           boolean isUnshared) throws IOException {
    data.writeByte(code);
    writeDescriptor(descriptor);
    assignHandle(value, isUnshared);
  }

  private void writeNewValue(Object value, boolean isUnshared) throws IOException {
    Class<?> type = value.getClass();
    if (value instanceof String text) {
      assignHandle(text, isUnshared);
      writeString(text);
    } else if (type.isArray()) {
      writeHeader(TC_ARRAY, SerialClass.describe(type), value, isUnshared);
      writeElements(value);
    } else if (value instanceof Enum<?> constant) {
      writeHeader(TC_ENUM, SerialClass.describe(constant.getDeclaringClass()), value, isUnshared);
      assignHandle(constant.name(), false);
      writeString(constant.name());
    } else if (value instanceof Serializable) {
      writeInstance(value, isUnshared);
    } else {
      throw new NotSerializableException(type.getName());
    }
  }

  private void writeString(String text) throws IOException {
    byte[] bytes = new byte[Math.toIntExact(DataFormat.getUtfLength(text))];
    DataFormat.encodeUtf(text, bytes, 0);
    if (bytes.length <= 0xFFFF) {
      data.writeByte(TC_STRING);
      data.writeShort(bytes.length);
    } else {
      data.writeByte(TC_LONGSTRING);
      data.writeLong(bytes.length);
    }
    data.write(bytes);
  }

  private void writeElements(Object array) throws IOException {
    int length = Machine.getArrayLength(array);
    data.writeInt(length);
    if (array instanceof Object[] elements)
      for (Object element : elements)
        writeValue(element, false);
    else
      PrimitiveCodec.writeArray(data, array, length);
  }

  private void writeDescriptor(ObjectStreamClass descriptor) throws IOException {
    if (descriptor == null) {
      data.writeByte(TC_NULL);
      return;
    }
    if (writeReference(descriptorHandles.putIfAbsent(descriptor.name, handleCount)))
      return;
    handleCount++;
    if (descriptor.proxyInterfaces != null)
      writeProxyClass(descriptor);
    else
      writeOrdinaryClass(descriptor);
    endCustomData();
    writeDescriptor(descriptor.parent);
  }

  private void writeProxyClass(ObjectStreamClass descriptor) throws IOException {
    data.writeByte(TC_PROXYCLASSDESC);
    data.writeInt(descriptor.proxyInterfaces.length);
    for (String name : descriptor.proxyInterfaces)
      data.writeUTF(name);
    blocks.setBlockMode(true);
    stream.annotateProxyClass(descriptor.type);
  }

  private void writeOrdinaryClass(ObjectStreamClass descriptor) throws IOException {
    data.writeByte(TC_CLASSDESC);
    if (protocol == PROTOCOL_VERSION_1)
      writeDescriptorBody(descriptor);
    else
      stream.writeClassDescriptor(descriptor);
    blocks.setBlockMode(true);
    if (descriptor.type != null)
      stream.annotateClass(descriptor.type);
  }

  void writeDescriptorBody(ObjectStreamClass descriptor) throws IOException {
    data.writeUTF(descriptor.name);
    data.writeLong(descriptor.serialVersion);
    data.writeByte(descriptor.flags & ~(protocol == PROTOCOL_VERSION_1 ? SC_BLOCK_DATA : 0));
    data.writeShort(descriptor.fields.length);
    for (ObjectStreamField field : descriptor.fields) {
      data.writeByte(field.getTypeCode());
      data.writeUTF(field.getName());
      if (!field.isPrimitive() &&
          !writeReference(signatureHandles.putIfAbsent(field.getSignature(), handleCount))) {
        handleCount++;
        writeString(field.getSignature());
      }
    }
  }

  private void endCustomData() throws IOException {
    blocks.setBlockMode(false);
    data.writeByte(TC_ENDBLOCKDATA);
  }

  private void writeInstance(Object instance, boolean isUnshared) throws IOException {
    // A library object may appear in the stream as another class, which its state names.
    SerialState state = SerialClass.hasLibraryForm(instance.getClass())
                            ? LibraryForms.save(instance, instance.getClass())
                            : null;
    ObjectStreamClass descriptor =
        state != null && state.className != null
            ? libraryDescriptors.computeIfAbsent(state.className, LibraryDescriptors::find)
            : SerialClass.describe(instance.getClass());
    if (descriptor.hasFlag(SC_ENUM)) {
      writeHeader(TC_ENUM, descriptor, instance, isUnshared);
      handleCount++;
      writeString((String)state.items.getFirst());
      return;
    }
    writeHeader(TC_OBJECT, descriptor, instance, isUnshared);
    Callback enclosing = current;
    current = null;
    try {
      if (descriptor.hasFlag(SC_EXTERNALIZABLE))
        writeExternalData(instance, state);
      else
        writeSerialData(instance, descriptor.getHierarchy(), state);
    } finally {
      current = enclosing;
    }
  }

  private void writeExternalData(Object instance, SerialState state) throws IOException {
    blocks.setBlockMode(protocol == PROTOCOL_VERSION_2);
    if (state != null)
      writeItems(state);
    else
      ((Externalizable)instance).writeExternal(stream);
    if (protocol == PROTOCOL_VERSION_2)
      endCustomData();
  }

  /** {@code state} is null for an instance of the program's class. */
  private void writeSerialData(Object instance, List<ObjectStreamClass> hierarchy,
                               SerialState state) throws IOException {
    if (state == null && hierarchy.getFirst().serialClass == null) {
      Class<?> base = instance.getClass();
      while (!SerialClass.isLibraryClass(base))
        base = base.getSuperclass();
      state = LibraryForms.save(instance, base);
    }
    for (ObjectStreamClass descriptor : hierarchy) {
      if (descriptor.serialClass == null)
        writeLibraryData(descriptor, state);
      else if (descriptor.serialClass.writeObject != null)
        invokeWriteObject(instance, descriptor);
      else
        writeFieldsOf(instance, descriptor);
    }
  }

  private void writeLibraryData(ObjectStreamClass descriptor, SerialState state)
      throws IOException {
    FieldValues fields = new FieldValues(descriptor);
    for (int i = 0; i < fields.values.length; i++)
      fields.values[i] = state.getFieldToWrite(descriptor.fields[i].getName(), descriptor.name);
    writeFieldValues(fields);
    if (descriptor.hasFlag(SC_WRITE_METHOD)) {
      blocks.setBlockMode(true);
      writeItems(state);
      endCustomData();
    }
  }

  /** Writes the custom data of {@code state} once, for the topmost class that has any. */
  private void writeItems(SerialState state) throws IOException {
    for (Object item : state.items) {
      if (item instanceof SerialState.Block block)
        block.writeTo(blocks);
      else
        writeValue(item, false);
    }
    state.items.clear();
  }

  private void invokeWriteObject(Object instance, ObjectStreamClass descriptor) throws IOException {
    current = new Callback();
    current.instance = instance;
    current.descriptor = descriptor;
    blocks.setBlockMode(true);
    SerialClass.invoke(descriptor.serialClass.writeObject, instance, stream);
    endCustomData();
    current = null;
  }

  private void writeFieldsOf(Object instance, ObjectStreamClass descriptor) throws IOException {
    FieldValues fields = new FieldValues(descriptor);
    fields.loadFrom(instance);
    writeFieldValues(fields);
  }

  void writeFieldValues(FieldValues fields) throws IOException {
    for (int i = 0; i < fields.values.length; i++) {
      ObjectStreamField field = fields.descriptor.fields[i];
      if (field.isPrimitive())
        PrimitiveCodec.write(data, field.getTypeCode(), fields.values[i]);
      else
        writeValue(fields.values[i], field.isUnshared());
    }
  }

  private Callback requireCallback() throws NotActiveException {
    if (current == null)
      throw new NotActiveException("not in call to writeObject");
    return current;
  }

  void writeDefaultFields() throws IOException {
    Callback callback = requireCallback();
    blocks.setBlockMode(false);
    writeFieldsOf(callback.instance, callback.descriptor);
    blocks.setBlockMode(true);
  }

  FieldsToWrite getPutField() throws NotActiveException {
    if (requireCallback().putField == null)
      current.putField = new FieldsToWrite(this, current.descriptor);
    return current.putField;
  }

  void writePutField() throws IOException {
    if (current == null || current.putField == null)
      throw new NotActiveException("no current PutField object");
    blocks.setBlockMode(false);
    writeFieldValues(current.putField.fields);
    blocks.setBlockMode(true);
  }
}
