package java.util.concurrent.atomic;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import mincc.Reflection;

/** The field of a field updater, with the checks that precede a call of its thunks. */
final class VolatileField {
  private final Field field;
  private final Class<?> declaringClass;
  /** The frame that created the updater of a protected field, and otherwise zero. */
  private final long restrictedCaller;

  /** Returns the field, if the caller of newUpdater can access it. */
  static Field findAccessible(Class<?> declaringClass, String name) {
    try {
      Field field = declaringClass.getDeclaredField(name);
      field.checkCaller(Reflection.findCaller(), null);
      return field;
    } catch (ReflectiveOperationException | NullPointerException cause) {
      throw new RuntimeException(cause);
    }
  }

  VolatileField(Field field) {
    if (!Modifier.isVolatile(field.getModifiers()))
      throw new IllegalArgumentException("Must be volatile type");
    if (Modifier.isStatic(field.getModifiers()))
      throw new IllegalArgumentException();
    this.field = field;
    declaringClass = field.getDeclaringClass();
    restrictedCaller = Modifier.isProtected(field.getModifiers()) ? Reflection.findCaller() : 0;
  }

  /** Checks {@code receiver} first, because a class without instances has no thunks. */
  int getSlot(Object receiver) {
    if (!declaringClass.isInstance(receiver))
      throw new ClassCastException();
    if (restrictedCaller != 0)
      checkProtectedAccess(receiver);
    return field.getSlot();
  }

  private void checkProtectedAccess(Object receiver) {
    try {
      field.checkCaller(restrictedCaller, receiver);
    } catch (IllegalAccessException cause) {
      throw new RuntimeException(cause);
    }
  }
}
