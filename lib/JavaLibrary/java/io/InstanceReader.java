package java.io;

import static java.io.ObjectStreamConstants.*;

import java.util.ArrayList;
import java.util.List;
import mincc.Machine;
import mincc.serial.LibraryForms;
import mincc.serial.ProxyForms;
import mincc.serial.SerialState;
import mincc.serial.Unresolved;

/** Reads the TC_OBJECT records of an object stream, and runs the callbacks of their classes. */
final class InstanceReader {
  private final ObjectReader reader;
  /** Null unless a readObject method is the innermost active callback. */
  private Callback current;

  private static final class Callback {
    Object instance;
    ObjectStreamClass descriptor;
    boolean hasReadFields;
  }

  InstanceReader(ObjectReader reader) { this.reader = reader; }

  Object readInstance(boolean isUnshared) throws IOException {
    ObjectStreamClass descriptor = reader.descriptors.readRequiredDescriptor();
    boolean isProxy = descriptor.proxyInterfaces != null && descriptor.type != null;
    if (descriptor.name.startsWith("[") || !isProxy && descriptor.type != null &&
                                               descriptor.serialClass == null &&
                                               !descriptor.isLibraryName())
      throw new InvalidClassException(descriptor.name, "class invalid for deserialization");
    int handle = reader.assignHandle(null, isUnshared);
    Callback enclosing = current;
    current = null;
    try {
      Object instance = isProxy                          ? readProxy(descriptor, handle)
                        : descriptor.serialClass == null ? readLibraryInstance(descriptor, handle)
                                                         : readProgramInstance(descriptor, handle);
      // A readResolve method may return an array that is shared.
      boolean needsCopy = isUnshared && instance != null && instance.getClass().isArray();
      return reader.resolve(handle, needsCopy ? Machine.copy(instance) : instance);
    } catch (ClassNotFoundException exception) {
      // All of the object's data has been read by now.
      return reader.setHandle(handle, new Unresolved(exception));
    } finally {
      current = enclosing;
    }
  }

  private Object readProxy(ObjectStreamClass descriptor, int handle)
      throws IOException, ClassNotFoundException {
    Object proxy = descriptor.type.isAnnotation()
                       ? null
                       : reader.setHandle(handle, LibraryForms.allocateZeroed(descriptor.type));
    SerialState state = new SerialState(descriptor.name);
    for (ObjectStreamClass level : descriptor.getHierarchy())
      readIntoState(level, state);
    return ProxyForms.restore(state, proxy);
  }

  /** Also skips an instance of a class that is not found. */
  private Object readLibraryInstance(ObjectStreamClass descriptor, int handle)
      throws IOException, ClassNotFoundException {
    boolean isLibrary = descriptor.failure == null || descriptor.failure.isLibraryClass();
    Object instance = isLibrary ? LibraryForms.allocate(descriptor.name, descriptor.type) : null;
    Unresolved failure = isLibrary ? new Unresolved(descriptor.name) : descriptor.failure;
    reader.setHandle(handle, instance != null ? instance : failure);
    SerialState state = new SerialState(descriptor.name);
    if (descriptor.hasFlag(SC_EXTERNALIZABLE))
      readExternalData(descriptor, state);
    else
      for (ObjectStreamClass level : descriptor.getHierarchy())
        readIntoState(level, state);
    Object restored = isLibrary ? LibraryForms.restore(state, instance) : null;
    return restored != null ? restored : failure;
  }

  private void readExternalData(ObjectStreamClass descriptor, SerialState state)
      throws IOException {
    if (!descriptor.hasFlag(SC_BLOCK_DATA))
      throw new StreamCorruptedException("unreadable external data");
    reader.readCustomData(state.bytes, state.items);
  }

  private void readIntoState(ObjectStreamClass descriptor, SerialState state) throws IOException {
    FieldValues fields = readFieldValues(descriptor);
    for (int i = 0; i < fields.values.length; i++)
      state.put(descriptor.fields[i].getName(), fields.values[i]);
    if (descriptor.hasFlag(SC_WRITE_METHOD))
      reader.readCustomData(state.bytes, state.items);
  }

  private Object readProgramInstance(ObjectStreamClass descriptor, int handle)
      throws IOException, ClassNotFoundException {
    SerialClass serialClass = descriptor.serialClass;
    Object instance;
    if (serialClass.type.isRecord()) {
      instance = serialClass.createRecord(readFieldValues(descriptor));
    } else {
      instance = reader.setHandle(handle, serialClass.createInstance());
      if (descriptor.hasFlag(SC_EXTERNALIZABLE))
        invokeReadExternal((Externalizable)instance, descriptor.hasFlag(SC_BLOCK_DATA));
      else
        readSerialData(instance, descriptor);
    }
    return serialClass.readResolve == null ? instance
                                           : SerialClass.invoke(serialClass.readResolve, instance);
  }

  private void invokeReadExternal(Externalizable instance, boolean hasBlocks)
      throws IOException, ClassNotFoundException {
    reader.blocks.setBlockMode(hasBlocks);
    ClassNotFoundException failure = null;
    try {
      instance.readExternal(reader.stream);
    } catch (ClassNotFoundException exception) {
      failure = exception;
    }
    if (hasBlocks)
      reader.skipCustomData();
    if (failure != null)
      throw failure;
  }

  /** As in the JDK, fields are set only at the end unless a callback may depend on them. */
  private void readSerialData(Object instance, ObjectStreamClass descriptor)
      throws IOException, ClassNotFoundException {
    List<ObjectStreamClass> local = SerialClass.describe(descriptor.type).getHierarchy();
    List<FieldValues> pending = new ArrayList<>();
    ClassNotFoundException failure = null;
    int nextLocal = 0;
    SerialState libraryState = null;
    for (ObjectStreamClass level : descriptor.getHierarchy()) {
      if (level.isLibraryName()) {
        libraryState = libraryState != null ? libraryState : new SerialState(level.name);
        libraryState.className = level.name;
        readIntoState(level, libraryState);
        continue;
      }
      int index = findLevel(local, level.type);
      try {
        if (libraryState != null)
          LibraryForms.restoreSuperclass(libraryState, instance);
      } catch (ClassNotFoundException exception) {
        failure = exception;
      }
      libraryState = null;
      for (; nextLocal < index; nextLocal++)
        invokeReadObjectNoData(instance, local.get(nextLocal).serialClass);
      nextLocal = Math.max(nextLocal, index + 1);
      ClassNotFoundException levelFailure =
          readLevel(index < 0 || failure != null ? null : instance, level, pending);
      failure = failure != null ? failure : levelFailure;
    }
    if (failure != null)
      throw failure;
    storePending(instance, pending);
  }

  private static int findLevel(List<ObjectStreamClass> hierarchy, Class<?> type) {
    for (int i = 0; i < hierarchy.size(); i++)
      if (hierarchy.get(i).type == type && type != null)
        return i;
    return -1;
  }

  private static void storePending(Object instance, List<FieldValues> pending)
      throws ClassNotFoundException {
    for (FieldValues fields : pending)
      fields.storeTo(instance);
    pending.clear();
  }

  private static void invokeReadObjectNoData(Object instance, SerialClass serialClass)
      throws IOException {
    if (serialClass != null && serialClass.readObjectNoData != null)
      SerialClass.invoke(serialClass.readObjectNoData, instance);
  }

  /**
   * Reads the data of one class, or skips it if {@code instance} is null. Returns the exception for
   * a class that was not found, or null.
   */
  private ClassNotFoundException readLevel(Object instance, ObjectStreamClass level,
                                           List<FieldValues> pending) throws IOException {
    ClassNotFoundException failure = null;
    if (instance != null && level.serialClass != null && level.serialClass.readObject != null) {
      failure = invokeReadObject(instance, level, pending);
    } else {
      FieldValues fields = readFieldValues(level);
      if (instance != null)
        pending.add(fields);
    }
    if (level.hasFlag(SC_WRITE_METHOD))
      reader.skipCustomData();
    reader.blocks.setBlockMode(false);
    return failure;
  }

  private ClassNotFoundException invokeReadObject(Object instance, ObjectStreamClass descriptor,
                                                  List<FieldValues> pending) throws IOException {
    current = new Callback();
    current.instance = instance;
    current.descriptor = descriptor;
    reader.blocks.setBlockMode(true);
    try {
      storePending(instance, pending);
      SerialClass.invoke(descriptor.serialClass.readObject, instance, reader.stream);
      return null;
    } catch (ClassNotFoundException exception) {
      readCurrentFields(); // Skips the fields, since the callback has not run.
      return exception;
    } catch (SerialClass.UnexpectedException exception) {
      if (exception.getCause() instanceof ClassNotFoundException cause)
        return cause;
      throw exception;
    } finally {
      current = null;
      reader.blocks.isAtImplicitEnd = false;
    }
  }

  private FieldValues readFieldValues(ObjectStreamClass descriptor) throws IOException {
    FieldValues fields = new FieldValues(descriptor);
    for (int i = 0; i < fields.values.length; i++) {
      ObjectStreamField field = descriptor.fields[i];
      fields.values[i] = field.isPrimitive() ? PrimitiveCodec.read(reader.data, field.getTypeCode())
                                             : reader.readValue(field.isUnshared());
    }
    return fields;
  }

  /** Reads the fields of the class whose readObject is running. */
  FieldValues readCurrentFields() throws IOException {
    Callback callback = current;
    if (callback == null)
      throw new NotActiveException("not in call to readObject");
    if (callback.hasReadFields)
      throw new NotActiveException("not in readObject invocation or fields already read");
    callback.hasReadFields = true;
    reader.blocks.setBlockMode(false);
    FieldValues fields = readFieldValues(callback.descriptor);
    reader.blocks.setBlockMode(true);
    reader.blocks.isAtImplicitEnd = !callback.descriptor.hasFlag(SC_WRITE_METHOD);
    return fields;
  }

  void readDefaultFields() throws IOException, ClassNotFoundException {
    readCurrentFields().storeTo(current.instance);
  }
}
