package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import mincc.AnnotationType;
import mincc.ClassTable;
import mincc.Internal;
import mincc.Metadata;
import mincc.MetadataReader;
import mincc.Support;

/**
 * The decoded metadata of one type. Each part is decoded on first use, and only a reachable method
 * makes the compiler emit its table. The arrays are shared, so Class returns copies.
 */
@Internal
public final class ClassMetadata {
  // The flags above the 16 access flags of a class file. The compiler uses the same values.
  public static final int SEALED = 1 << 16;
  public static final int NON_SEALED = 1 << 17;
  public static final int MEMBER = 1 << 18;
  public static final int LOCAL = 1 << 19;
  public static final int ANONYMOUS = 1 << 20;
  public static final int HIDDEN = 1 << 21;
  public static final int PROXY = 1 << 22;
  public static final int HAS_STATIC_INITIALIZER = 1 << 23;
  /** A class of the JDK that the library lacks, and that a declaration of the program names. */
  public static final int MISSING = 1 << 24;

  private static final int NO_KEY = -MetadataReader.KEY_KIND_COUNT;

  private final Class<?> type;
  /** NO_KEY for an array or a primitive type. */
  final int key;
  private final int flags;
  public final Class<?>[] interfaces;
  public final Class<?> enclosingClass;
  /** The key of the method or constructor that declares a local class, or 0. */
  private final int enclosingMemberKey;

  private volatile boolean isInitialized;
  private volatile Field[] fields;
  private volatile Method[] methods;
  private volatile Constructor<?>[] constructors;
  private volatile Annotation[][] annotationLists;
  private volatile Annotation[] allAnnotations;
  private volatile AnnotationType annotationType;
  /** Caches the result of MemberLookup.getPublicMethods. */
  volatile Method[] publicMethods;
  /** For a proxy class, the method that each forwarding method passes to the handler. */
  volatile Method[] forwardedMethods;

  public ClassMetadata(Class<?> type) {
    this.type = type;
    if (type.isPrimitive() || type.isArray()) {
      int access = type.isArray() ? type.getComponentType().getModifiers() : Modifier.PUBLIC;
      key = NO_KEY;
      flags = access & Modifier.ACCESS | Modifier.ABSTRACT | Modifier.FINAL;
      interfaces = type.isArray() ? new Class<?>[] {Cloneable.class, java.io.Serializable.class}
                                  : new Class<?>[0];
      enclosingClass = null;
      enclosingMemberKey = 0;
      return;
    }
    key = ClassTable.getIndex(type.getType()) * MetadataReader.KEY_KIND_COUNT;
    MetadataReader reader = MetadataReader.findEntry(Metadata.getClassTable(), key);
    flags = reader.readNumber();
    interfaces = reader.readClasses();
    enclosingClass = reader.readClass();
    enclosingMemberKey = reader.readNumber();
  }

  /** Returns true if any flag of {@code mask} is set. */
  public boolean hasFlag(int mask) { return (flags & mask) != 0; }

  public int getModifiers() { return flags & 0xFFFF; }

  public boolean isAnnotation() { return hasFlag(Modifier.ANNOTATION); }

  public boolean isSynthetic() { return hasFlag(Modifier.SYNTHETIC); }

  /** Returns -1 if the class has no thunks. */
  public int getSlot() { return MetadataReader.findSlot(key); }

  /** A library class has no thunk, since a program cannot observe when it is initialised. */
  public void initialize() {
    if (isInitialized)
      return;
    int slot = getSlot();
    if (slot >= 0)
      Metadata.initializeClass(slot);
    // If this call came from the initialiser and that then fails, each thunk still checks it.
    isInitialized = true;
  }

  /** Returns a reader at a count and that many members. */
  private MetadataReader findMembers(String table) {
    MetadataReader reader =
        key == NO_KEY ? new MetadataReader("\0\0", 0) : MetadataReader.findEntry(table, key);
    if (reader == null)
      Support.unsupported("reflection on the members of " + type.getName() +
                          ", which the program neither names nor instantiates");
    return reader;
  }

  public Class<?>[] readMemberClasses() {
    return findMembers(Metadata.getNestTable()).readClasses();
  }

  public Class<?>[] readPermittedSubclasses() {
    MetadataReader reader = findMembers(Metadata.getNestTable());
    reader.readClasses();
    return reader.readClasses();
  }

  public Field[] getFields() {
    if (fields == null) {
      MetadataReader reader = findMembers(Metadata.getFieldTable());
      Field[] decoded = new Field[reader.readNumber()];
      for (int i = 0; i < decoded.length; i++)
        decoded[i] = new Field(type, reader);
      fields = decoded;
    }
    return fields;
  }

  public Method[] getMethods() {
    if (methods == null) {
      MetadataReader reader = findMembers(Metadata.getMethodTable());
      Method[] decoded = new Method[reader.readNumber()];
      for (int i = 0; i < decoded.length; i++)
        decoded[i] = new Method(type, reader);
      methods = decoded;
    }
    return methods;
  }

  public Constructor<?>[] getConstructors() {
    if (constructors == null) {
      MetadataReader reader = findMembers(Metadata.getConstructorTable());
      Constructor<?>[] decoded = new Constructor<?>[reader.readNumber()];
      for (int i = 0; i < decoded.length; i++)
        decoded[i] = new Constructor<>(type, reader);
      constructors = decoded;
    }
    return constructors;
  }

  /** Returns the fields of the components of a record class. */
  Field[] getComponentFields() {
    ArrayList<Field> components = new ArrayList<>();
    for (Field field : getFields())
      if (!Modifier.isStatic(field.flags))
        components.add(field);
    return components.toArray(new Field[0]);
  }

  public RecordComponent[] createRecordComponents() {
    Field[] componentFields = getComponentFields();
    RecordComponent[] components = new RecordComponent[componentFields.length];
    for (int i = 0; i < components.length; i++)
      components[i] = new RecordComponent(componentFields[i]);
    return components;
  }

  /** Returns a copy of the method or constructor that declares this local class, or null. */
  public Executable getEnclosingExecutable() {
    if (enclosingMemberKey == 0)
      return null;
    for (Method method : enclosingClass.getMetadata().getMethods())
      if (method.key == enclosingMemberKey)
        return MemberLookup.copy(method);
    for (Constructor<?> constructor : enclosingClass.getMetadata().getConstructors())
      if (constructor.key == enclosingMemberKey)
        return MemberLookup.copy(constructor);
    return null;
  }

  /** The generic counterparts of a class's erased supertypes. */
  public record Signature(TypeVariable<?>[] typeParameters, Type superclass, Type[] interfaces) {}

  public Signature readSignature() {
    SignatureReader reader = SignatureReader.findEntry(key, type);
    if (reader == null)
      return new Signature(new TypeVariable<?>[0], type.getSuperclass(), type.getInterfaces());
    return new Signature(reader.readTypeParameters(), reader.readType(), reader.readTypes());
  }

  /** List 0 is the class's own. The others belong to its type parameters. */
  public Annotation[] getAnnotationList(int index) {
    if (annotationLists == null)
      annotationLists = AnnotationType.readLists(key);
    return AnnotationType.copyList(annotationLists, index);
  }

  /** Includes those that the class inherits. */
  public Annotation[] getAllAnnotations() {
    if (allAnnotations == null) {
      Class<?> superclass = type.getSuperclass();
      allAnnotations = superclass == null
                           ? getAnnotationList(0)
                           : Annotations.inherit(superclass.getMetadata().getAllAnnotations(),
                                                 getAnnotationList(0));
    }
    return allAnnotations;
  }

  public Annotation[] readPackageAnnotations() {
    return AnnotationType.copyList(AnnotationType.readLists(key + MetadataReader.PACKAGE_KEY), 0);
  }

  /** Requires an annotation interface. */
  public AnnotationType getAnnotationType() {
    if (annotationType == null)
      annotationType = new AnnotationType(type.asSubclass(Annotation.class), key);
    return annotationType;
  }
}
