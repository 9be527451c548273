package java.lang.reflect;

import mincc.Metadata;
import mincc.MetadataReader;

/** A method of a class or interface. */
public final class Method extends Executable {
  Method(Class<?> declaringClass, MetadataReader reader) { super(declaringClass, reader); }

  @Override
  public Class<?> getDeclaringClass() {
    return declaringClass;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  @SuppressWarnings("unchecked")
  public TypeVariable<Method>[] getTypeParameters() {
    return (TypeVariable<Method>[])readSignature().typeParameters();
  }

  public Class<?> getReturnType() { return returnType; }

  public Type getGenericReturnType() { return readSignature().returnType(); }

  public boolean isBridge() { return (flags & Modifier.BRIDGE) != 0; }

  public boolean isDefault() {
    return (flags & (Modifier.ABSTRACT | Modifier.PUBLIC | Modifier.STATIC)) == Modifier.PUBLIC &&
        declaringClass.isInterface();
  }

  public Object getDefaultValue() {
    if (!declaringClass.isAnnotation())
      return null;
    return declaringClass.getMetadata().getAnnotationType().getDefaultValue(name);
  }

  public Object invoke(Object receiver, Object... arguments)
      throws IllegalAccessException, InvocationTargetException {
    boolean isStatic = Modifier.isStatic(flags);
    if (!isStatic && receiver == null)
      throw new NullPointerException();
    checkAccess(receiver);
    if (isStatic)
      declaringClass.getMetadata().initialize();
    else if (!declaringClass.isInstance(receiver))
      throw new IllegalArgumentException("object of type " + receiver.getClass().getName() +
                                         " is not an instance of " + declaringClass.getName());
    checkArguments(arguments);
    int slot = getSlot();
    try {
      return Metadata.invokeMethod(slot, receiver, arguments);
    } catch (Throwable thrown) {
      throw new InvocationTargetException(thrown);
    }
  }

  Object invokeDefault(Object proxy, Object[] arguments) throws IllegalAccessException {
    checkAccess(proxy);
    for (Class<?> implemented : proxy.getClass().getInterfaces()) {
      Method inherited = MemberLookup.findPublicMethod(implemented, name, parameterTypes);
      if (implemented == declaringClass || equals(inherited)) {
        checkArguments(arguments);
        return Metadata.invokeDefault(getSlot(), proxy, arguments);
      }
    }
    throw new IllegalArgumentException("Can't invoke method: " + this);
  }

  @Override
  public int hashCode() {
    return declaringClass.getName().hashCode() ^ name.hashCode();
  }
}
