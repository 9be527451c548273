package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Annotations;
import java.lang.reflect.ClassMetadata;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.GenericTypes;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.MemberLookup;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import mincc.Atomic;
import mincc.ClassTable;
import mincc.Cold;
import mincc.EnumValues;
import mincc.Internal;
import mincc.Machine;
import mincc.Primitives;
import mincc.Reflection;
import mincc.Types;

/**
 * The run-time type of an object. There is one instance for each type, allocated on first use. The
 * methods that call getMetadata make the compiler emit reflection metadata; the others need none.
 */
public final class Class<T> implements Serializable, GenericDeclaration, Type, AnnotatedElement {
  private static final int BUCKET_COUNT = 61;
  private static Class<?>[] table;
  private static Class<?> primitives;

  private final long type;
  private final Class<?> nextInBucket;
  private String name;
  /** Null unless this is an enum. */
  private EnumValues values;
  private Class<?> arrayClass;
  /** Its type is ClassMetadata, which programs without reflection need not load. */
  private Object metadata;

  private Class(long type, Class<?> nextInBucket) {
    this.type = type;
    this.nextInBucket = nextInBucket;
  }

  @Internal
  public static Class<?> ofType(long type) {
    Class<?> entry = findInTable(type);
    return entry != null ? entry : addToTable(type);
  }

  /** Needs no lock, since an entry is complete before it is stored, and is never removed. */
  private static Class<?> findInTable(long type) {
    Class<?>[] buckets = table;
    Class<?> entry = buckets == null ? null : buckets[getBucket(type)];
    while (entry != null && entry.type != type)
      entry = entry.nextInBucket;
    return entry;
  }

  private static int getBucket(long type) { return ((int)type >>> 2) % BUCKET_COUNT; }

  private static Class<?> addToTable(long type) {
    if (table == null)
      Atomic.compareAndSet(table, null, new Class<?>[BUCKET_COUNT]);
    long elementType = Machine.getElementType(type);
    if (elementType != 0) {
      // An array type that was created at run time may duplicate another.
      Class<?> element = ofType(elementType);
      if (element.arrayClass == null)
        Atomic.compareAndSet(element.arrayClass, null, new Class<Object>(type, null));
      return element.arrayClass;
    }
    Class<?> first = Atomic.getVolatile(table[getBucket(type)]);
    if (findInTable(type) == null)
      Atomic.compareAndSet(table[getBucket(type)], first, new Class<Object>(type, first));
    return ofType(type);
  }

  @Internal
  public static Class<?> ofEnum(long type, EnumValues values) {
    Class<?> entry = ofType(type);
    if (entry.values != values)
      entry.values = values;
    return entry;
  }

  /**
   * A primitive type has no vtable. {@code name} is an interned literal, so it is compared by
   * identity.
   */
  @Internal
  public static Class<?> ofPrimitive(String name) {
    while (true) {
      Class<?> first = primitives;
      for (Class<?> entry = first; entry != null; entry = entry.nextInBucket)
        if (entry.name == name)
          return entry;
      Class<?> added = new Class<Object>(0, first);
      added.name = name;
      Atomic.compareAndSet(primitives, first, added);
    }
  }

  /** The JDK's loader names the element class, and the JVM uses its internal form of the name. */
  private static String describeMissingClass(String name, ClassLoader loader) {
    String element = ClassTable.getElementName(name);
    return loader == null || element.startsWith("[") ? name.replace('.', '/') : element;
  }

  public static Class<?> forName(String name) throws ClassNotFoundException {
    Class<?> found = findCompiled(name);
    found.getMetadata().initialize();
    return found;
  }

  public static Class<?> forName(String name, boolean initializes, ClassLoader loader)
      throws ClassNotFoundException {
    Class<?> found = loader == null ? ClassTable.findType(name) : loader.findForName(name);
    if (found == null || (loader == null && found.getClassLoader() != null))
      throw new ClassNotFoundException(describeMissingClass(name, loader));
    if (initializes)
      found.getMetadata().initialize();
    return found;
  }

  /** Finds a class as the system class loader does, and does not initialise it. */
  @Internal
  public static Class<?> findCompiled(String name) throws ClassNotFoundException {
    Class<?> found = ClassTable.findType(name);
    if (found == null)
      throw new ClassNotFoundException(
          describeMissingClass(name, ClassLoader.getSystemClassLoader()));
    return found;
  }

  /** The address of the vtable, or 0 for a primitive type. */
  @Internal
  public long getType() {
    return type;
  }

  @Internal
  public ClassMetadata getMetadata() {
    if (metadata == null)
      Atomic.compareAndSet(metadata, null, new ClassMetadata(this));
    return (ClassMetadata)metadata;
  }

  public boolean isPrimitive() { return type == 0; }

  public String getName() {
    if (name == null)
      name = Types.getName(type);
    return name;
  }

  public String getSimpleName() { return isPrimitive() ? name : Types.getSimpleName(type); }

  @Override
  public String getTypeName() {
    if (!isArray())
      return getName();
    long element = Machine.getElementType(type);
    return element == 0 ? getSimpleName() : ofType(element).getTypeName() + "[]";
  }

  public String getPackageName() {
    if (isPrimitive())
      return "java.lang";
    if (isArray())
      return Machine.getElementType(type) == 0
          ? "java.lang"
          : ofType(Machine.getElementType(type)).getPackageName();
    return getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
  }

  public ClassLoader getClassLoader() {
    return isPrimitive() || Types.isLibraryName(getName()) ? null
                                                           : ClassLoader.getSystemClassLoader();
  }

  public boolean desiredAssertionStatus() {
    return Machine.areAssertionsEnabled() && getClassLoader() != null;
  }

  public URL getResource(String name) {
    String path = resolveResourceName(name);
    return getClassLoader() == null ? null : getClassLoader().getResource(path);
  }

  public InputStream getResourceAsStream(String name) {
    String path = resolveResourceName(name);
    return getClassLoader() == null ? null : getClassLoader().getResourceAsStream(path);
  }

  private String resolveResourceName(String name) {
    if (name.startsWith("/"))
      return name.substring(1);
    return getPackageName().isEmpty() ? name : getPackageName().replace('.', '/') + "/" + name;
  }

  public boolean isArray() { return !isPrimitive() && Machine.isArray(type); }

  public boolean isInstance(Object value) {
    return value != null &&
        (Machine.getType(value) == type || (!isPrimitive() && Machine.isInstance(value, type)));
  }

  public boolean isAssignableFrom(Class<?> other) {
    return other.isPrimitive() || isPrimitive() ? other == this
                                                : Machine.isSubtype(other.type, type);
  }

  @SuppressWarnings("unchecked")
  public <U> Class<? extends U> asSubclass(Class<U> other) {
    if (!other.isAssignableFrom(this))
      throw new ClassCastException(toString());
    return (Class<? extends U>)this;
  }

  public Class<?> getComponentType() {
    if (!isArray())
      return null;
    long element = Machine.getElementType(type);
    return element != 0 ? ofType(element) : forPrimitiveName(Types.getPrimitiveElementName(type));
  }

  public Class<?> componentType() { return getComponentType(); }

  public static Class<?> forPrimitiveName(String name) {
    for (int kind = 0; kind <= Primitives.VOID; kind++)
      if (name.equals(Primitives.getType(kind).name))
        return Primitives.getType(kind);
    return null;
  }

  public Class<?> arrayType() {
    if (findArrayType() == null)
      throw new UnsupportedOperationException(new IllegalArgumentException());
    return arrayClass;
  }

  /** Returns null for void, and for an array type with the maximum number of dimensions. */
  @Internal
  public Class<?> findArrayType() {
    if (arrayClass == null && isPrimitive())
      arrayClass = Primitives.getArrayType(Primitives.getKind(this));
    else if (arrayClass == null && getName().lastIndexOf('[') + 1 < Reflection.MAX_DIMENSION_COUNT)
      ofType(Reflection.createArrayType(type));
    return arrayClass;
  }

  public String descriptorString() {
    if (isPrimitive())
      return "" + Primitives.DESCRIPTORS.charAt(Primitives.getKind(this));
    String internalName = getName().replace('.', '/');
    return isArray() ? internalName : "L" + internalName + ";";
  }

  @SuppressWarnings("unchecked")
  public T cast(Object value) {
    if (value != null && !isInstance(value))
      throw new ClassCastException("Cannot cast " + Types.getClassName(value) + " to " + getName());
    return (T)value;
  }

  @SuppressWarnings("unchecked")
  public Class<? super T> getSuperclass() {
    long parent = isPrimitive() || isInterface() ? 0 : Machine.getSuperclass(type);
    return parent == 0 ? null : (Class<? super T>) ofType(parent);
  }

  public boolean isInterface() { return !isPrimitive() && Machine.isInterface(type); }

  public boolean isEnum() { return values != null; }

  public boolean isRecord() { return getSuperclass() == Record.class; }

  @SuppressWarnings("unchecked")
  public T[] getEnumConstants() {
    return values == null ? null : (T[])values.get();
  }

  public Module getModule() {
    return isPrimitive() || Types.isLibraryName(getName()) ? Module.ofPackage(getPackageName())
                                                           : Module.getUnnamed();
  }

  public Package getPackage() { return isPrimitive() || isArray() ? null : Package.ofClass(this); }

  public Object[] getSigners() { return null; }

  public int getModifiers() { return getMetadata().getModifiers(); }

  public Class<?>[] getInterfaces() { return getMetadata().interfaces.clone(); }

  public boolean isAnnotation() { return getMetadata().isAnnotation(); }

  public boolean isSynthetic() { return getMetadata().isSynthetic(); }

  public boolean isHidden() { return getMetadata().hasFlag(ClassMetadata.HIDDEN); }

  public boolean isAnonymousClass() { return getMetadata().hasFlag(ClassMetadata.ANONYMOUS); }

  public boolean isLocalClass() { return getMetadata().hasFlag(ClassMetadata.LOCAL); }

  public boolean isMemberClass() { return getMetadata().hasFlag(ClassMetadata.MEMBER); }

  public boolean isSealed() { return getMetadata().hasFlag(ClassMetadata.SEALED); }

  public Class<?>[] getPermittedSubclasses() {
    return isSealed() ? getMetadata().readPermittedSubclasses() : null;
  }

  public Class<?> getEnclosingClass() { return getMetadata().enclosingClass; }

  public Class<?> getDeclaringClass() { return isMemberClass() ? getEnclosingClass() : null; }

  public Method getEnclosingMethod() {
    return getMetadata().getEnclosingExecutable() instanceof Method method ? method : null;
  }

  public Constructor<?> getEnclosingConstructor() {
    return getMetadata().getEnclosingExecutable() instanceof Constructor<?> constructor
        ? constructor
        : null;
  }

  public Class<?> getNestHost() {
    return getEnclosingClass() == null ? this : getEnclosingClass().getNestHost();
  }

  public boolean isNestmateOf(Class<?> other) { return getNestHost() == other.getNestHost(); }

  public Class<?>[] getDeclaredClasses() { return getMetadata().readMemberClasses(); }

  public Class<?>[] getClasses() { return MemberLookup.getPublicClasses(this); }

  public String getCanonicalName() {
    if (!isArray() && !isMemberClass())
      return getEnclosingClass() != null || isHidden() ? null : getName();
    String prefix = (isArray() ? getComponentType() : getEnclosingClass()).getCanonicalName();
    return prefix == null ? null : prefix + (isArray() ? "[]" : "." + getSimpleName());
  }

  @Override
  @SuppressWarnings("unchecked")
  public TypeVariable<Class<T>>[] getTypeParameters() {
    return (TypeVariable<Class<T>>[])getMetadata().readSignature().typeParameters();
  }

  public Type getGenericSuperclass() { return getMetadata().readSignature().superclass(); }

  public Type[] getGenericInterfaces() { return getMetadata().readSignature().interfaces(); }

  public Field[] getDeclaredFields() { return MemberLookup.copyAll(getMetadata().getFields()); }

  public Field getDeclaredField(String name) throws NoSuchFieldException {
    return MemberLookup.selectField(getMetadata().getFields(), name);
  }

  public Field[] getFields() { return MemberLookup.copyAll(MemberLookup.getPublicFields(this)); }

  public Field getField(String name) throws NoSuchFieldException {
    return MemberLookup.selectField(MemberLookup.getPublicFields(this), name);
  }

  public Method[] getDeclaredMethods() { return MemberLookup.copyAll(getMetadata().getMethods()); }

  public Method getDeclaredMethod(String name, Class<?>... parameterTypes)
      throws NoSuchMethodException {
    return MemberLookup.select(this, getMetadata().getMethods(), name, parameterTypes);
  }

  public Method[] getMethods() { return MemberLookup.copyAll(MemberLookup.getPublicMethods(this)); }

  public Method getMethod(String name, Class<?>... parameterTypes) throws NoSuchMethodException {
    return MemberLookup.select(this, MemberLookup.getPublicMethods(this), name, parameterTypes);
  }

  public Constructor<?>[] getDeclaredConstructors() {
    return MemberLookup.copyAll(getMetadata().getConstructors());
  }

  @SuppressWarnings("unchecked")
  public Constructor<T> getDeclaredConstructor(Class<?>... parameterTypes)
      throws NoSuchMethodException {
    return (Constructor<T>)MemberLookup.select(this, getMetadata().getConstructors(), "<init>",
                                               parameterTypes);
  }

  public Constructor<?>[] getConstructors() {
    return MemberLookup.copyAll(MemberLookup.getPublicConstructors(this));
  }

  @SuppressWarnings("unchecked")
  public Constructor<T> getConstructor(Class<?>... parameterTypes) throws NoSuchMethodException {
    return (Constructor<T>)MemberLookup.select(this, MemberLookup.getPublicConstructors(this),
                                               "<init>", parameterTypes);
  }

  /** An exception from the constructor propagates unwrapped, even a checked one. */
  @Deprecated
  public T newInstance() throws InstantiationException, IllegalAccessException {
    Constructor<T> constructor;
    try {
      constructor = getDeclaredConstructor();
    } catch (NoSuchMethodException cause) {
      throw(InstantiationException) new InstantiationException(getName()).initCause(cause);
    }
    try {
      return constructor.newInstance();
    } catch (InvocationTargetException wrapper) {
      throw Class.<RuntimeException>throwUnchecked(wrapper.getCause());
    }
  }

  @SuppressWarnings("unchecked")
  private static <X extends Throwable> X throwUnchecked(Throwable thrown) throws X {
    throw (X)thrown;
  }

  public RecordComponent[] getRecordComponents() {
    return isRecord() ? getMetadata().createRecordComponents() : null;
  }

  @Override
  public <A extends Annotation> A getAnnotation(Class<A> annotationType) {
    return Annotations.find(getMetadata().getAllAnnotations(), annotationType);
  }

  @Override
  public Annotation[] getAnnotations() {
    return getMetadata().getAllAnnotations().clone();
  }

  @Override
  public Annotation[] getDeclaredAnnotations() {
    return getMetadata().getAnnotationList(0);
  }

  @Override
  public <A extends Annotation> A getDeclaredAnnotation(Class<A> annotationType) {
    return Annotations.find(getDeclaredAnnotations(), annotationType);
  }

  @Override
  public <A extends Annotation> A[] getDeclaredAnnotationsByType(Class<A> annotationType) {
    return Annotations.findRepeated(getDeclaredAnnotations(), annotationType);
  }

  @Override
  public <A extends Annotation> A[] getAnnotationsByType(Class<A> annotationType) {
    A[] declared = getDeclaredAnnotationsByType(annotationType);
    if (declared.length != 0 || getSuperclass() == null || !Annotations.isInherited(annotationType))
      return declared;
    return getSuperclass().getAnnotationsByType(annotationType);
  }

  @Cold
  public String toGenericString() {
    if (isArray() || isPrimitive())
      return describeGenericName();
    int modifiers = getModifiers() & Modifier.classModifiers();
    return (modifiers == 0 ? "" : Modifier.toString(modifiers) + " ") +
        (isSealed()                                        ? "sealed "
         : getMetadata().hasFlag(ClassMetadata.NON_SEALED) ? "non-sealed "
                                                           : "") +
        describeKind() + " " + describeGenericName();
  }

  private String describeKind() {
    if (isInterface())
      return isAnnotation() ? "@interface" : "interface";
    return isEnum() ? "enum" : isRecord() ? "record" : "class";
  }

  private String describeGenericName() {
    return isArray() ? getComponentType().describeGenericName() + "[]"
                     : getName() + GenericTypes.describeTypeParameters(getTypeParameters());
  }

  @Override
  @Cold
  public String toString() {
    return isPrimitive() ? name : (isInterface() ? "interface " : "class ") + getName();
  }
}
