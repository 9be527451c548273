// Annotations that are retained at run time, and dynamic proxies.
// RUN: %run-configurations %s
import java.io.IOException;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Annotations {
  @Retention(RetentionPolicy.RUNTIME)
  @Inherited
  @Repeatable(Tags.class)
  @interface Tag {
    String value() default "none";
  }

  @Retention(RetentionPolicy.RUNTIME)
  @Inherited
  @interface Tags {
    Tag[] value();
  }

  @Retention(RetentionPolicy.RUNTIME)
  @interface Values {
    byte tiny();
    char letter();
    long large();
    float[] ratios();
    double precise();
    boolean flag();
    Class<?>[] types();
    ElementType kind();
    Tag tag();
    int[] counts() default {1, 2};
  }

  @interface Discarded {}

  @Retention(RetentionPolicy.RUNTIME)
  @Target({ElementType.METHOD, ElementType.PARAMETER})
  @interface Accessor {}

  static final int BASE = 40;

  @Tag("a\"\n\u00e9")
  @Discarded
  @Values(tiny = -2, letter = '\'', large = -BASE, ratios = {1, 0f / 0}, precise = -1.0 / 0,
          flag = true, types = {int.class, Map.Entry[].class}, kind = ElementType.FIELD, tag = @Tag)
  static class Parent<@Tag("variable") T> {
    @Deprecated(since = "9") @Tag("x") @Tag("y") public int field;

    public void run(int plain, @Tag @Accessor String marked) {}
  }

  static class Child extends Parent<String> {}

  record Pair(@Tag("first") @Accessor int first) {}

  interface Service extends Comparable<Service> {
    long add(int left, char right);

    void save() throws IOException;

    void close();

    default String describe(String prefix) { return prefix + add(1, 'a'); }
  }

  static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static void readAnnotations() throws Exception {
    show(Parent.class.getAnnotations(), Child.class.getAnnotations(),
         Child.class.getDeclaredAnnotations());
    Values values = Parent.class.getAnnotation(Values.class);
    values.counts()[0] = 9;
    show(values.counts(), values.tiny(), values.kind(), values.tag().value(),
         values.annotationType());
    Field field = Parent.class.getField("field");
    show(field.getAnnotations(), field.getAnnotation(Tag.class),
         field.getAnnotationsByType(Tag.class));
    Method run = Parent.class.getMethod("run", int.class, String.class);
    show(run.getParameterAnnotations(), Parent.class.getTypeParameters()[0].getAnnotations());
    Tag written = new Tag() {
      @Override
      public String value() {
        return "none";
      }

      @Override
      public Class<Tag> annotationType() {
        return Tag.class;
      }
    };
    Tag read = run.getParameters()[1].getAnnotation(Tag.class);
    show(read.equals(values.tag()), read.equals(written), read.equals(values), read.hashCode());
    show(Values.class.getMethod("counts").getDefaultValue(), Tag.class.getAnnotations(),
         Retention.class.getAnnotations());
    RecordComponent first = Pair.class.getRecordComponents()[0];
    show(first.getAnnotations(), first.getAccessor().getAnnotations(),
         Pair.class.getDeclaredField("first").getAnnotations(),
         Pair.class.getDeclaredConstructor(int.class).getParameterAnnotations());
  }

  static Object handle(Object proxy, Method method, Object[] arguments) throws Throwable {
    show(method, arguments);
    return switch (method.getName()) {
      case "add" -> (long)(int)arguments[0] + (char)arguments[1];
      case "describe" -> InvocationHandler.invokeDefault(proxy, method, arguments);
      case "toString", "compareTo" -> "text";
      case "run" -> null;
      default -> throw new IOException(method.getName());
    };
  }

  @SuppressWarnings("unchecked")
  static void callProxies() {
    ClassLoader loader = Annotations.class.getClassLoader();
    Service service = (Service)Proxy.newProxyInstance(
        loader, new Class<?>[] {Service.class, Runnable.class}, Annotations::handle);
    show(service.describe("sum "), service, Proxy.isProxyClass(service.getClass()),
         service instanceof List);
    ((Runnable)service).run();
    try {
      service.save();
    } catch (IOException declared) {
      show(declared);
    }
    try {
      service.close();
    } catch (UndeclaredThrowableException wrapper) {
      show(wrapper, wrapper.getUndeclaredThrowable());
    }
    try {
      service.compareTo(null);
    } catch (ClassCastException mismatch) {
      show("wrong result type");
    }
    List<String> target = new ArrayList<>();
    List<String> list = (List<String>)Proxy.newProxyInstance(
        loader, new Class<?>[] {List.class},
        (proxy, method, arguments) -> method.invoke(target, arguments));
    list.add("element");
    show(list.size(), list, list.getClass().getInterfaces());
    try {
      Proxy.newProxyInstance(loader, new Class<?>[] {String.class}, Annotations::handle);
    } catch (IllegalArgumentException rejected) {
      show(rejected);
    }
  }

  public static void main(String[] args) throws Exception {
    readAnnotations();
    callProxies();
  }
}
