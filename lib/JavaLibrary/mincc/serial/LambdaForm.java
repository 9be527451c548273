package mincc.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.lang.reflect.Field;
import mincc.ClassTable;
import mincc.Reflection;

/**
 * The serialized form of a lambda or method reference. It has the JDK's fields, but identifies the
 * lambda by the name of mincc's class for it: {@code Outer$$Lambda$suffix} is written as the method
 * {@code lambda$suffix} of {@code Outer}.
 */
final class LambdaForm {
  static final String CLASS_NAME = "java.lang.invoke.SerializedLambda";
  private static final String CLASS_SEPARATOR = "$$Lambda$", METHOD_PREFIX = "lambda$";
  /** REF_invokeStatic (JVMS 5.4.3.5). */
  private static final int STATIC_METHOD_KIND = 6;

  private LambdaForm() {}

  static SerialState save(Object lambda) {
    Field[] captures = listCaptures(lambda.getClass());
    Object[] values = new Object[captures.length];
    try {
      for (int i = 0; i < values.length; i++)
        values[i] = captures[i].get(lambda);
    } catch (IllegalAccessException exception) {
      throw new InternalError(exception);
    }
    String name = lambda.getClass().getName();
    int index = name.lastIndexOf(CLASS_SEPARATOR);
    return new SerialState(CLASS_NAME)
        .put("capturedArgs", values)
        .put("capturingClass", ClassTable.findClass(name.substring(0, index)))
        .put("functionalInterfaceClass", getInterfaceName(lambda.getClass()))
        .put("functionalInterfaceMethodName", "")
        .put("functionalInterfaceMethodSignature", "")
        .put("implClass", name.substring(0, index).replace('.', '/'))
        .put("implMethodKind", STATIC_METHOD_KIND)
        .put("implMethodName", METHOD_PREFIX + name.substring(index + CLASS_SEPARATOR.length()))
        .put("implMethodSignature", "")
        .put("instantiatedMethodType", "");
  }

  /** Returns null if the JDK wrote the lambda, or if it is unreachable in this program. */
  static Object create(SerialState state) throws IOException, ClassNotFoundException {
    String method = state.get("implMethodName");
    Class<?> type =
        !method.startsWith(METHOD_PREFIX)
            ? null
            : ClassTable.findClass(state.<String>get("implClass").replace('/', '.') +
                                   CLASS_SEPARATOR + method.substring(METHOD_PREFIX.length()));
    if (type == null)
      return null;
    Object[] values = state.get("capturedArgs");
    if (!type.isHidden() || !Serializable.class.isAssignableFrom(type) ||
        !getInterfaceName(type).equals(state.get("functionalInterfaceClass")) ||
        listCaptures(type).length != values.length)
      throw new InvalidObjectException("Invalid lambda deserialization");
    try {
      Object lambda = Reflection.allocateInstance(type);
      Field[] captures = listCaptures(type);
      for (int i = 0; i < values.length; i++)
        captures[i].set(lambda, values[i]);
      return lambda;
    } catch (ReflectiveOperationException exception) {
      throw new InternalError(exception);
    }
  }

  private static String getInterfaceName(Class<?> type) {
    return type.getInterfaces()[0].getName().replace('.', '/');
  }

  private static Field[] listCaptures(Class<?> type) {
    Field[] captures = type.getDeclaredFields();
    for (Field capture : captures)
      capture.setAccessible(true);
    return captures;
  }
}
