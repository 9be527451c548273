package mincc.serial;

import java.io.IOException;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.math.RoundingMode;
import java.text.FormatForms;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.CalendarForms;
import java.util.CollectionForms;
import java.util.ViewForms;
import java.util.concurrent.BlockingQueueForms;
import mincc.Machine;
import mincc.Reflection;

/**
 * Converts between library objects and the JDK's serialized forms. A form uses constructors and
 * ordinary methods on an instance of exactly its class. For a subclass, whose overrides must not
 * run, and for an object that its own elements refer to, the fields are copied from or to such an
 * instance.
 */
public final class LibraryForms {
  private LibraryForms() {}

  private static boolean isStateless(String className) {
    return className.equals("java.lang.Number") || className.equals("java.util.EventObject") ||
        className.equals("java.text.Format");
  }

  /**
   * Returns the constants of a library enum that streams commonly contain, or null for another
   * class. Reflection lacks them unless the program uses that enum itself.
   */
  public static Object[] findEnumConstants(String className) {
    return switch (className) {
      case "java.math.RoundingMode" -> RoundingMode.values();
      case "java.time.DayOfWeek" -> DayOfWeek.values();
      case "java.time.Month" -> Month.values();
      default -> null;
    };
  }

  /** Returns the state of the part of {@code instance} that belongs to the class {@code base}. */
  public static SerialState save(Object instance, Class<?> base) throws IOException {
    if (instance instanceof SerialState synthesized)
      return synthesized;
    if (instance instanceof Throwable throwable)
      return ThrowableForm.save(throwable);
    if (base.isHidden())
      return LambdaForm.save(instance);
    if (ProxyForms.isProxyInStream(base))
      return ProxyForms.save(instance);
    if (isStateless(base.getName()))
      return new SerialState(null);
    Object exact = instance.getClass() == base ? null : CollectionForms.createEmpty(base.getName());
    if (exact != null) {
      Machine.copyFields(instance, exact, Machine.getType(exact));
      instance = exact;
    }
    SerialState state = ValueForms.save(instance);
    state = state != null ? state : CollectionForms.save(instance);
    state = state != null ? state : ViewForms.save(instance);
    state = state != null ? state : BlockingQueueForms.save(instance);
    state = state != null ? state : LockForms.save(instance);
    state = state != null ? state : CalendarForms.save(instance);
    state = state != null ? state : FormatForms.save(instance);
    state = state != null ? state : TimeForms.save(instance);
    if (state == null)
      throw createUnsupportedException(base.getName());
    return state;
  }

  /** Unlike an exit, the exception lets a program keep the data that it was about to write. */
  static NotSerializableException createUnsupportedException(String className) {
    return new NotSerializableException("mincc does not support serializing the class '" +
                                        className + "'");
  }

  /**
   * Returns the object that {@link #restore} fills, or null if the class is immutable or has no
   * form. {@code type} may be null.
   */
  public static Object allocate(String className, Class<?> type) throws InvalidClassException {
    return type != null && Throwable.class.isAssignableFrom(type)
        ? allocateZeroed(type)
        : CollectionForms.createEmpty(className);
  }

  public static Object allocateZeroed(Class<?> type) throws InvalidClassException {
    try {
      return Reflection.allocateInstance(type);
    } catch (InstantiationException exception) {
      throw new InvalidClassException(type.getName(), "unable to create instance", exception);
    }
  }

  /**
   * Fills and returns {@code instance}, or returns a new object if that is null. Returns null if
   * the class has no form.
   */
  public static Object restore(SerialState state, Object instance)
      throws IOException, ClassNotFoundException {
    if (instance instanceof Throwable throwable)
      return ThrowableForm.restore(state, throwable) ? instance : null;
    Object exact = create(state);
    if (exact == null || instance == null)
      return exact;
    Machine.copyFields(exact, instance, Machine.getType(exact));
    return instance;
  }

  /** Fills the part of {@code instance} that belongs to the library class of {@code state}. */
  public static void restoreSuperclass(SerialState state, Object instance)
      throws IOException, ClassNotFoundException {
    if (!isStateless(state.className) && restore(state, instance) == null)
      Unresolved.require(new Unresolved(state.className));
  }

  private static Object create(SerialState state) throws IOException, ClassNotFoundException {
    try {
      Object created = ValueForms.create(state);
      created = created != null ? created : CollectionForms.create(state);
      created = created != null ? created : ViewForms.create(state);
      created = created != null ? created : BlockingQueueForms.create(state);
      created = created != null ? created : LockForms.create(state);
      created = created != null ? created : CalendarForms.create(state);
      created = created != null ? created : FormatForms.create(state);
      return created != null ? created : TimeForms.create(state);
    } catch (IllegalArgumentException exception) {
      throw new InvalidObjectException(exception.getMessage(), exception);
    }
  }
}
