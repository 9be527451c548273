package mincc.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Map;
import mincc.AnnotationInstance;

/** The serialized forms of proxies, and of annotations, which are proxies in a stream. */
public final class ProxyForms {
  static final String ANNOTATION_HANDLER = "sun.reflect.annotation.AnnotationInvocationHandler";

  /** Is written as the JDK's invocation handler of an annotation. */
  record AnnotationHandler(Class<?> type, Map<String, Object> values) implements Serializable {
    SerialState save() {
      return new SerialState(ANNOTATION_HANDLER).put("type", type).put("memberValues", values);
    }
  }

  private ProxyForms() {}

  /** Returns true if a stream has a proxy class descriptor for {@code type}. */
  public static boolean isProxyInStream(Class<?> type) {
    return Proxy.isProxyClass(type) || type.getSuperclass() == AnnotationInstance.class;
  }

  static SerialState save(Object proxy) {
    return new SerialState(null).put(
        "h", proxy instanceof AnnotationInstance annotation
                 ? new AnnotationHandler(annotation.annotationType(), annotation.values)
                 : Proxy.getInvocationHandler(proxy));
  }

  static Object createAnnotationHandler(SerialState state)
      throws IOException, ClassNotFoundException {
    return new AnnotationHandler(state.get("type"), state.get("memberValues"));
  }

  /** Fills and returns {@code proxy}, or returns a new annotation if that is null. */
  public static Object restore(SerialState state, Object proxy)
      throws IOException, ClassNotFoundException {
    Object handler = state.get("h");
    if (proxy != null) {
      Proxy.setInvocationHandler((Proxy)proxy, (InvocationHandler)handler);
      return proxy;
    }
    if (!(handler instanceof AnnotationHandler elements))
      return new Unresolved(state.className);
    if (!elements.type.isAnnotation())
      throw new InvalidObjectException("Non-annotation type in annotation serial stream");
    AnnotationInstance annotation =
        elements.type.getMetadata().getAnnotationType().createInstance();
    annotation.values.putAll(elements.values);
    return annotation;
  }
}
