package java.lang.reflect;

import java.lang.annotation.Annotation;
import mincc.Internal;
import mincc.Metadata;
import mincc.MetadataReader;

/** A constructor of a class. */
public final class Constructor<T> extends Executable {
  Constructor(Class<T> declaringClass, MetadataReader reader) { super(declaringClass, reader); }

  @Override
  @SuppressWarnings("unchecked")
  public Class<T> getDeclaringClass() {
    return (Class<T>)declaringClass;
  }

  /** Declared here so that the raw type erases it, as in the JDK. */
  @Override
  public <T extends Annotation> T getAnnotation(Class<T> type) {
    return super.getAnnotation(type);
  }

  @Override
  public String getName() {
    return declaringClass.getName();
  }

  @Override
  @SuppressWarnings("unchecked")
  public TypeVariable<Constructor<T>>[] getTypeParameters() {
    return (TypeVariable<Constructor<T>>[])readSignature().typeParameters();
  }

  @SuppressWarnings("unchecked")
  public T newInstance(Object... arguments)
      throws InstantiationException, IllegalAccessException, IllegalArgumentException,
             InvocationTargetException {
    checkAccess(null);
    ClassMetadata metadata = declaringClass.getMetadata();
    if (metadata.hasFlag(Modifier.ENUM))
      throw new IllegalArgumentException("Cannot reflectively create enum objects");
    if (metadata.hasFlag(Modifier.ABSTRACT))
      throw new InstantiationException();
    metadata.initialize();
    checkArguments(arguments);
    int slot = getSlot();
    try {
      return (T)Metadata.createInstance(slot, arguments);
    } catch (Throwable thrown) {
      throw new InvocationTargetException(thrown);
    }
  }

  /** See mincc.Reflection.invokeConstructor. */
  @Internal
  public void invokeOn(Object instance) {
    if (parameterTypes.length != 0 || !declaringClass.isInstance(instance))
      throw new IllegalArgumentException("cannot run " + this + " on an existing object");
    Metadata.invokeConstructor(getSlot(), instance);
  }

  @Override
  public int hashCode() {
    return declaringClass.getName().hashCode();
  }
}
