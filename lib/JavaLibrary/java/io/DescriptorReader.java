package java.io;

import static java.io.ObjectStreamConstants.*;

import java.lang.reflect.Proxy;
import mincc.serial.Unresolved;

/** Reads the class descriptors of an object stream, and binds them to the program's classes. */
final class DescriptorReader {
  /** JVMS 4.11. */
  private static final int MAX_INTERFACE_COUNT = 65_535;

  private final ObjectReader reader;

  DescriptorReader(ObjectReader reader) { this.reader = reader; }

  ObjectStreamClass readRequiredDescriptor() throws IOException {
    ObjectStreamClass descriptor = readDescriptor();
    if (descriptor == null)
      throw new NullPointerException();
    return descriptor;
  }

  private ObjectStreamClass readDescriptor() throws IOException {
    int code = reader.data.readUnsignedByte();
    if (code == TC_NULL)
      return null;
    if (code == TC_CLASSDESC || code == TC_PROXYCLASSDESC)
      return readNewDescriptor(code, false);
    if (code != TC_REFERENCE)
      throw BlockInput.createInvalidCode(code);
    if (reader.readReference(false) instanceof ObjectStreamClass descriptor)
      return descriptor;
    throw new InvalidClassException("Class descriptor should be initialized");
  }

  /** The handle is null until the descriptor is complete, so that none can be its own ancestor. */
  ObjectStreamClass readNewDescriptor(int code, boolean isUnshared) throws IOException {
    int handle = reader.assignHandle(null, isUnshared);
    ObjectStreamClass descriptor =
        code == TC_PROXYCLASSDESC ? readProxyClass() : readOrdinaryClass();
    reader.skipCustomData();
    descriptor.parent = readDescriptor();
    if (descriptor.type != null && descriptor.proxyInterfaces == null)
      bind(descriptor);
    reader.setHandle(handle, descriptor);
    return descriptor;
  }

  private ObjectStreamClass readProxyClass() throws IOException {
    int count = reader.data.readInt();
    if (count < 0 || count > MAX_INTERFACE_COUNT)
      throw new InvalidObjectException("interface limit exceeded: " + count);
    ObjectStreamClass descriptor = new ObjectStreamClass();
    descriptor.name = Proxy.class.getName();
    descriptor.flags = SC_SERIALIZABLE;
    descriptor.proxyInterfaces = new String[count];
    for (int i = 0; i < count; i++)
      descriptor.proxyInterfaces[i] = reader.data.readUTF();
    reader.blocks.setBlockMode(true);
    try {
      descriptor.type = reader.stream.resolveProxyClass(descriptor.proxyInterfaces.clone());
      if (descriptor.type == null)
        throw new ClassNotFoundException("null class");
      if (!Proxy.isProxyClass(descriptor.type) && !descriptor.type.isAnnotation())
        throw new InvalidClassException("Not a proxy");
      descriptor.name = descriptor.type.getName();
    } catch (ClassNotFoundException exception) {
      descriptor.failure = new Unresolved(exception);
    }
    return descriptor;
  }

  private ObjectStreamClass readOrdinaryClass() throws IOException {
    ObjectStreamClass body;
    try {
      body = reader.stream.readClassDescriptor();
    } catch (ClassNotFoundException exception) {
      throw new InvalidClassException("failed to read class descriptor", exception);
    }
    // An override of readClassDescriptor may return a shared descriptor, so this is a copy.
    ObjectStreamClass descriptor = new ObjectStreamClass();
    descriptor.name = body.name;
    descriptor.serialVersion = body.serialVersion;
    descriptor.flags = body.flags;
    descriptor.fields = body.fields;
    reader.blocks.setBlockMode(true);
    resolveClass(descriptor, body);
    return descriptor;
  }

  ObjectStreamClass readBody() throws IOException {
    ObjectStreamClass body = new ObjectStreamClass();
    body.name = reader.data.readUTF();
    body.serialVersion = reader.data.readLong();
    body.flags = reader.data.readByte();
    if (body.hasFlag(SC_SERIALIZABLE) && body.hasFlag(SC_EXTERNALIZABLE))
      throw new InvalidClassException(body.name, "serializable and externalizable flags conflict");
    ObjectStreamField[] fields = new ObjectStreamField[Math.max(reader.data.readShort(), 0)];
    for (int i = 0; i < fields.length; i++) {
      char code = (char)reader.data.readByte();
      String name = reader.data.readUTF();
      String signature = code == 'L' || code == '[' ? reader.readName() : String.valueOf(code);
      if (!ObjectStreamField.isPrimitiveCode(code) && !signature.startsWith("L") &&
          !signature.startsWith("["))
        throw new InvalidClassException(body.name, "invalid descriptor for field " + name);
      fields[i] = new ObjectStreamField(name, signature, null, false);
    }
    body.setFields(fields);
    return body;
  }

  private void resolveClass(ObjectStreamClass descriptor, ObjectStreamClass body)
      throws IOException {
    try {
      descriptor.type = reader.stream.resolveClass(body);
      if (descriptor.type == null)
        throw new ClassNotFoundException("null class");
    } catch (ClassNotFoundException exception) {
      descriptor.failure = descriptor.isAbsentLibraryClass() ? new Unresolved(descriptor.name)
                                                             : new Unresolved(exception);
    }
  }

  /** Checks that the class is compatible with the stream's version, and binds the fields. */
  private static void bind(ObjectStreamClass descriptor) throws InvalidClassException {
    Class<?> type = descriptor.type;
    if (descriptor.hasFlag(SC_ENUM) != Enum.class.isAssignableFrom(type))
      throw new InvalidClassException(descriptor.hasFlag(SC_ENUM)
                                          ? "cannot bind enum descriptor to a non-enum class"
                                          : "cannot bind non-enum descriptor to an enum class");
    if (type.isArray() || SerialClass.isLibraryClass(type))
      return;
    ObjectStreamClass local = SerialClass.describe(type);
    if (local.serialClass == null || descriptor.flags == 0)
      return;
    if (!type.isRecord() && descriptor.serialVersion != local.serialVersion)
      throw new InvalidClassException(
          local.name, "local class incompatible: stream classdesc serialVersionUID = " +
                          descriptor.serialVersion +
                          ", local class serialVersionUID = " + local.serialVersion);
    if (descriptor.hasFlag(SC_EXTERNALIZABLE) != local.hasFlag(SC_EXTERNALIZABLE))
      throw new InvalidClassException(local.name, "Serializable incompatible with Externalizable");
    descriptor.serialClass = local.serialClass;
    ObjectStreamField[] fields = descriptor.fields.clone();
    for (int i = 0; i < fields.length; i++)
      fields[i] = bindField(fields[i], local);
    descriptor.setFields(fields);
  }

  private static ObjectStreamField bindField(ObjectStreamField field, ObjectStreamClass local)
      throws InvalidClassException {
    ObjectStreamField match = local.getField(field.getName());
    if (match != null && (match.isPrimitive() || field.isPrimitive()) &&
        match.getTypeCode() != field.getTypeCode())
      throw new InvalidClassException(local.name,
                                      "incompatible types for field " + field.getName());
    ObjectStreamField bound = new ObjectStreamField(field.getName(), field.getSignature(), null,
                                                    match != null && match.isUnshared());
    bound.storage = match == null ? null : match.storage;
    return bound;
  }
}
