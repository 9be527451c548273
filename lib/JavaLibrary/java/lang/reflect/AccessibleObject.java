package java.lang.reflect;

import java.lang.annotation.Annotation;
import mincc.AnnotationType;
import mincc.ClassTable;
import mincc.Cold;
import mincc.Internal;
import mincc.MetadataReader;
import mincc.Reflection;
import mincc.Support;

/** The state that fields, methods and constructors share, and their access checks (JVMS 5.4.4). */
public class AccessibleObject implements AnnotatedElement {
  Class<?> declaringClass;
  String name;
  /** The access flags of a class file. */
  int flags;
  /** Identifies this member in the tables of mincc.Metadata. */
  int key;
  /** The object that this one is a copy of, which caches the annotations. */
  private AccessibleObject original;
  private volatile Annotation[][] annotationLists;
  private int slot;
  /** Whether the member and its class are both public. */
  private boolean isPublic;
  private boolean isAccessible;
  /** The latest stack frame that passed an access check that is independent of the receiver. */
  private long allowedCaller;

  @Deprecated
  protected AccessibleObject() {}

  AccessibleObject(Class<?> declaringClass, MetadataReader reader) {
    this.declaringClass = declaringClass;
    original = this;
    key = reader.readNumber();
    name = reader.readString();
    flags = reader.readNumber();
    slot = MetadataReader.findSlot(key);
    isPublic = Modifier.isPublic(flags) && isClassPublic();
  }

  public static void setAccessible(AccessibleObject[] objects, boolean isAccessible) {
    for (AccessibleObject object : objects)
      if (isAccessible)
        object.checkIsOpen();
    for (AccessibleObject object : objects)
      object.isAccessible = isAccessible;
  }

  public void setAccessible(boolean isAccessible) {
    if (isAccessible)
      checkIsOpen();
    this.isAccessible = isAccessible;
  }

  public final boolean trySetAccessible() { return isAccessible = isAccessible || isOpen(); }

  @Deprecated
  public boolean isAccessible() {
    return isAccessible;
  }

  public final boolean canAccess(Object receiver) {
    if (declaringClass == null)
      return isAccessible;
    boolean needsReceiver = !Modifier.isStatic(flags) && !(this instanceof Constructor);
    if (needsReceiver != (receiver != null))
      throw new IllegalArgumentException((needsReceiver ? "null" : "non-null") + " object for " +
                                         this);
    if (needsReceiver && !declaringClass.isInstance(receiver))
      throw new IllegalArgumentException("object is not an instance of " +
                                         declaringClass.getName());
    return isAccessible || isPublic || isAllowed(Reflection.findCaller(), receiver);
  }

  @Override
  public <T extends Annotation> T getAnnotation(Class<T> type) {
    return Annotations.find(getDeclaredAnnotations(), type);
  }

  @Override
  public Annotation[] getAnnotations() {
    return getDeclaredAnnotations();
  }

  @Override
  public Annotation[] getDeclaredAnnotations() {
    if (original == null)
      throw new UnsupportedOperationException("All subclasses should override this method");
    return getAnnotationList(0);
  }

  /** List 0 is the member's own. The others belong to its parameters or its record component. */
  final Annotation[] getAnnotationList(int index) {
    if (original.annotationLists == null)
      original.annotationLists = AnnotationType.readLists(key);
    return AnnotationType.copyList(original.annotationLists, index);
  }

  /** Exits with an error if the compiler generated no thunk for this member. */
  @Internal
  public final int getSlot() {
    if (slot < 0)
      reportMissingThunk();
    return slot;
  }

  @Cold
  private void reportMissingThunk() {
    Support.unsupported("reflective access to " + this);
  }

  final boolean isCheckSuppressed() { return isAccessible; }

  final void checkAccess(Object receiver) throws IllegalAccessException {
    if (!isAccessible && !isPublic)
      checkCaller(receiver);
  }

  private void checkCaller(Object receiver) throws IllegalAccessException {
    long caller = Reflection.findCaller();
    if (caller == allowedCaller)
      return;
    checkCaller(caller, receiver);
    if (!Modifier.isProtected(flags))
      allowedCaller = caller;
  }

  /** A null {@code receiver} stands for an instance of the class of {@code caller}. */
  @Internal
  public final void checkCaller(long caller, Object receiver) throws IllegalAccessException {
    if (!isPublic && !isAllowed(caller, receiver))
      throw createAccessException(caller);
  }

  /** A protected member class is public in its class file. */
  private boolean isClassPublic() {
    return (declaringClass.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
  }

  @Cold
  private boolean isAllowed(long caller, Object receiver) {
    if (caller == 0)
      return true;
    String callerName = Reflection.getClassName(caller);
    if (Modifier.isPrivate(flags)) {
      String hostName = declaringClass.getNestHost().getName();
      return callerName.equals(hostName) || callerName.startsWith(hostName + "$");
    }
    String callerPackage = callerName.substring(0, Math.max(callerName.lastIndexOf('.'), 0));
    if (callerPackage.equals(declaringClass.getPackageName()))
      return true;
    if (!Modifier.isProtected(flags) || !isClassPublic() || this instanceof Constructor)
      return false;
    // A class without metadata has no instances, and its superclass is unknown.
    Class<?> callerClass = ClassTable.findClass(callerName);
    if (callerClass == null)
      return Modifier.isStatic(flags);
    return declaringClass.isAssignableFrom(callerClass) &&
        (receiver == null || Modifier.isStatic(flags) || callerClass.isInstance(receiver));
  }

  @Cold
  private IllegalAccessException createAccessException(long caller) {
    Module module = declaringClass.getModule();
    String modifiers = Modifier.toString(((Member)this).getModifiers());
    return new IllegalAccessException(
        "class " + Reflection.getClassName(caller) + " cannot access a member of class " +
        declaringClass.getName() + (module.isNamed() ? " (in " + module + ")" : "") +
        (modifiers.isEmpty() ? " with package access" : " with modifiers \"" + modifiers + "\""));
  }

  private boolean isOpen() {
    return declaringClass == null || isPublic ||
        declaringClass.getModule().isOpen(declaringClass.getPackageName()) ||
        Reflection.findCaller() == 0;
  }

  private void checkIsOpen() {
    if (!isOpen())
      throw new InaccessibleObjectException(
          "Unable to make " + (this instanceof Field ? "field " : "") + this +
          " accessible: " + declaringClass.getModule() + " does not \"opens " +
          declaringClass.getPackageName() + "\" to " + Module.getUnnamed());
  }

  /** Returns the keywords for {@code modifiers}, each followed by a space. */
  static String describeModifiers(int modifiers) {
    return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
  }
}
