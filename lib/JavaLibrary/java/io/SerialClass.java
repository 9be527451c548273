package java.io;

import static java.io.ObjectStreamConstants.*;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import mincc.Reflection;
import mincc.Support;
import mincc.serial.ProxyForms;

/** The fields, callbacks and constructor through which a class of the program is serialized. */
final class SerialClass {
  private static final ClassValue<ObjectStreamClass> DESCRIPTORS = new ClassValue<>() {
    @Override
    protected ObjectStreamClass computeValue(Class<?> type) {
      return createDescriptor(type);
    }
  };

  final Class<?> type;
  /** Each is null unless the class has it. */
  Method writeObject, readObject, readObjectNoData, writeReplace, readResolve;
  /** If not null, the reason why the default mechanism cannot be used for the fields. */
  String fieldError;
  private Constructor<?> constructor;

  private SerialClass(Class<?> type) { this.type = type; }

  static ObjectStreamClass describe(Class<?> type) { return DESCRIPTORS.get(type); }

  static boolean isLibraryClass(Class<?> type) { return type.getClassLoader() == null; }

  /** Returns true if LibraryForms converts the instances of {@code type}. */
  static boolean hasLibraryForm(Class<?> type) {
    return isLibraryClass(type) || type.isHidden() || ProxyForms.isProxyInStream(type);
  }

  private static ObjectStreamClass createDescriptor(Class<?> type) {
    ObjectStreamClass descriptor = new ObjectStreamClass();
    descriptor.name = type.getName();
    descriptor.type = type;
    if (!Serializable.class.isAssignableFrom(type))
      return descriptor;
    if (ProxyForms.isProxyInStream(type))
      return fillProxyDescriptor(descriptor);
    boolean isEnum = Enum.class.isAssignableFrom(type);
    if (isLibraryClass(type) && !type.isArray() && !isEnum) {
      ObjectStreamClass known = LibraryDescriptors.find(type.getName());
      if (known == null)
        Support.unsupported("serializing the class '" + type.getName() + "'");
      known.type = type;
      return known;
    }
    if (type.getSuperclass() != null)
      descriptor.parent = ObjectStreamClass.lookup(type.getSuperclass());
    descriptor.flags = SC_SERIALIZABLE | (isEnum ? SC_ENUM : 0);
    if (type.isArray())
      descriptor.serialVersion = SerialVersion.compute(type);
    else if (!isEnum)
      new SerialClass(type).fillDescriptor(descriptor);
    return descriptor;
  }

  private static ObjectStreamClass fillProxyDescriptor(ObjectStreamClass descriptor) {
    Class<?>[] interfaces = descriptor.type.getInterfaces();
    descriptor.proxyInterfaces = new String[interfaces.length];
    for (int i = 0; i < interfaces.length; i++)
      descriptor.proxyInterfaces[i] = interfaces[i].getName();
    descriptor.parent = describe(Proxy.class);
    descriptor.flags = SC_SERIALIZABLE;
    return descriptor;
  }

  private void fillDescriptor(ObjectStreamClass descriptor) {
    descriptor.serialClass = this;
    descriptor.serialVersion = switch (readConstant("serialVersionUID", 0)) {
      case Character version -> version;
      case Number version when !(version instanceof Float || version instanceof Double) ->
        version.longValue();
      case null, default -> type.isRecord() ? 0 : SerialVersion.compute(type);
    };
    writeReplace = findInheritedCallback("writeReplace");
    readResolve = findInheritedCallback("readResolve");
    if (Externalizable.class.isAssignableFrom(type) && !type.isRecord()) {
      descriptor.flags = SC_EXTERNALIZABLE | SC_BLOCK_DATA;
      return;
    }
    if (!type.isInterface())
      descriptor.setFields(collectFields());
    if (type.isRecord())
      return;
    writeObject = findPrivateCallback("writeObject", ObjectOutputStream.class);
    readObject = findPrivateCallback("readObject", ObjectInputStream.class);
    readObjectNoData = findPrivateCallback("readObjectNoData");
    if (writeObject != null)
      descriptor.flags |= SC_WRITE_METHOD;
  }

  private Field findField(String name) {
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().equals(name)) {
        field.setAccessible(true);
        return field;
      }
    }
    return null;
  }

  /** Returns the value of a static final field that also has {@code modifiers}, or null. */
  private Object readConstant(String name, int modifiers) {
    Field field = findField(name);
    int required = modifiers | Modifier.STATIC | Modifier.FINAL;
    return field != null && (field.getModifiers() & required) == required ? getValue(field, null)
                                                                          : null;
  }

  private ObjectStreamField[] collectFields() {
    List<ObjectStreamField> fields = new ArrayList<>();
    if (!type.isRecord() && readConstant("serialPersistentFields", Modifier.PRIVATE) instanceof
                                ObjectStreamField[] declared) {
      for (ObjectStreamField field : declared)
        fields.add(bindField(field.getName(), field.getType(), field.isUnshared()));
    } else {
      for (Field field : type.getDeclaredFields())
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
          fields.add(bindField(field.getName(), field.getType(), false));
    }
    fields.sort(null);
    return fields.toArray(new ObjectStreamField[0]);
  }

  private ObjectStreamField bindField(String name, Class<?> fieldType, boolean isUnshared) {
    ObjectStreamField field = new ObjectStreamField(name, fieldType, isUnshared);
    Field storage = findField(name);
    if (storage != null && storage.getType() == fieldType &&
        !Modifier.isStatic(storage.getModifiers()))
      field.storage = storage;
    else
      fieldError = "unmatched serializable field(s) declared";
    return field;
  }

  private static Method findInstanceMethod(Class<?> owner, String name, Class<?>... parameters) {
    try {
      Method method = owner.getDeclaredMethod(name, parameters);
      method.setAccessible(true);
      return (method.getModifiers() & (Modifier.STATIC | Modifier.ABSTRACT)) == 0 ? method : null;
    } catch (NoSuchMethodException exception) {
      return null;
    }
  }

  private Method findPrivateCallback(String name, Class<?>... parameters) {
    Method method = findInstanceMethod(type, name, parameters);
    return method != null && method.getReturnType() == void.class &&
            Modifier.isPrivate(method.getModifiers())
        ? method
        : null;
  }

  private Method findInheritedCallback(String name) {
    for (Class<?> owner = type; owner != null && !isLibraryClass(owner);
         owner = owner.getSuperclass()) {
      Method method = findInstanceMethod(owner, name);
      if (method != null)
        return method.getReturnType() == Object.class && isInherited(method) ? method : null;
    }
    return null;
  }

  private boolean isInherited(Member member) {
    if (Modifier.isPrivate(member.getModifiers()))
      return member.getDeclaringClass() == type;
    return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0 ||
        member.getDeclaringClass().getPackageName().equals(type.getPackageName());
  }

  /** Creates the object that deserialization fills. Not for a record. */
  Object createInstance() throws IOException {
    try {
      if (Externalizable.class.isAssignableFrom(type))
        return findConstructor(type).newInstance();
      Class<?> base = type;
      while (Serializable.class.isAssignableFrom(base))
        base = base.getSuperclass();
      // The library's abstract classes have no state that a constructor must set.
      boolean isStateless =
          base == Object.class || isLibraryClass(base) && Modifier.isAbstract(base.getModifiers());
      Constructor<?> baseConstructor = isStateless ? null : findConstructor(base);
      Object instance = Reflection.allocateInstance(type);
      if (baseConstructor != null)
        Reflection.invokeConstructor(baseConstructor, instance);
      return instance;
    } catch (ReflectiveOperationException exception) {
      throw new InvalidClassException(type.getName(), "unable to create instance", exception);
    }
  }

  private Constructor<?> findConstructor(Class<?> owner) throws InvalidClassException {
    if (constructor != null)
      return constructor;
    for (Constructor<?> candidate : owner.getDeclaredConstructors()) {
      if (candidate.getParameterCount() == 0 &&
          (owner == type ? Modifier.isPublic(candidate.getModifiers()) : isInherited(candidate))) {
        candidate.setAccessible(true);
        return constructor = candidate;
      }
    }
    throw new InvalidClassException(type.getName(), "no valid constructor");
  }

  /** Calls the canonical constructor. A component that the stream lacks is zero. */
  Object createRecord(FieldValues values) throws IOException, ClassNotFoundException {
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    Object[] arguments = new Object[components.length];
    for (int i = 0; i < components.length; i++) {
      types[i] = components[i].getType();
      Object zero = PrimitiveCodec.getZero(types[i].descriptorString().charAt(0));
      arguments[i] = values.getValue(components[i].getName(), zero);
      if (!types[i].isPrimitive())
        types[i].cast(arguments[i]);
    }
    try {
      Constructor<?> canonical = type.getDeclaredConstructor(types);
      canonical.setAccessible(true);
      return canonical.newInstance(arguments);
    } catch (ReflectiveOperationException exception) {
      Throwable cause = exception.getCause() == null ? exception : exception.getCause();
      if (cause instanceof Error error)
        throw error;
      throw new InvalidObjectException(cause.getMessage(), cause);
    }
  }

  static Object getValue(Field field, Object instance) {
    try {
      return field.get(instance);
    } catch (IllegalAccessException exception) {
      throw new InternalError(exception);
    }
  }

  static void setValue(Field field, Object instance, Object value) {
    if (value != null && !field.getType().isPrimitive() && !field.getType().isInstance(value))
      throw new ClassCastException("cannot assign instance of " + value.getClass().getName() +
                                   " to field " + field.getDeclaringClass().getName() + "." +
                                   field.getName() + " of type " + field.getType().getName() +
                                   " in instance of " + instance.getClass().getName());
    try {
      field.set(instance, value);
    } catch (IllegalAccessException exception) {
      throw new InternalError(exception);
    }
  }

  /** Invokes a callback. A checked exception other than an IOException becomes the cause of one. */
  static Object invoke(Method callback, Object instance, Object... arguments) throws IOException {
    try {
      return callback.invoke(instance, arguments);
    } catch (IllegalAccessException exception) {
      throw new InternalError(exception);
    } catch (InvocationTargetException exception) {
      switch (exception.getCause()) {
      case IOException cause -> throw cause;
      case RuntimeException cause -> throw cause;
      case Error cause -> throw cause;
      case Throwable cause -> throw new UnexpectedException(cause);
      }
    }
  }

  /** Has its own class so that the reader can unwrap a ClassNotFoundException. */
  static final class UnexpectedException extends IOException {
    UnexpectedException(Throwable cause) { super("unexpected exception type", cause); }
  }
}
