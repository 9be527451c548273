// Lambdas, proxies, annotations, formats and submaps behave the same after serialization.
// RUN: %mincc -O2 --run %s | diff %S/SerializedForms.stdout -

import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.math.RoundingMode;
import java.text.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

@SerializedForms.Tag(names = {"a", "b"})
public class SerializedForms implements Serializable {
  @Retention(RetentionPolicy.RUNTIME)
  @interface Tag {
    String[] names();
    int rank() default 3;
  }

  interface Formula extends IntUnaryOperator, Serializable {}

  interface Greeter {
    String greet(String name);
  }

  record Handler(String prefix) implements InvocationHandler, Serializable {
    public Object invoke(Object proxy, Method method, Object[] arguments) {
      return prefix + arguments[0];
    }
  }

  int factor = 5;
  Formula scale = value -> factor * value;

  static byte[] write(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  @SuppressWarnings("unchecked")
  static <T> T copy(T value) throws Exception {
    return (T) new ObjectInputStream(new ByteArrayInputStream(write(value))).readObject();
  }

  static <T> void compare(T value, Function<T, Object> describe) throws Exception {
    T copy = copy(value);
    System.out.println(copy.equals(value) + " " + describe.apply(copy));
  }

  static void testLambdas(long offset, String text) throws Exception {
    System.out.println(copy((Formula)value -> value + 1).applyAsInt(1));
    System.out.println(copy((Formula)value -> (int)offset + text.length() + value).applyAsInt(1));
    System.out.println(copy((Formula)text::charAt).applyAsInt(1));
    System.out.println(copy(new SerializedForms()).scale.applyAsInt(3));
    TreeSet<String> words =
        copy(new TreeSet<>((Comparator<String> & Serializable)(a, b) -> b.length() - a.length()));
    Collections.addAll(words, "a", "ccc", "bb");
    System.out.println(words);
    Object unserializable = new Object();
    try {
      write((Formula)value -> unserializable.hashCode());
    } catch (NotSerializableException exception) {
      System.out.println(exception);
    }
  }

  static void testProxies() throws Exception {
    Greeter greeter = (Greeter)Proxy.newProxyInstance(
        Greeter.class.getClassLoader(), new Class<?>[] {Greeter.class}, new Handler("Hello, "));
    System.out.println(copy(greeter).greet("Ada") + " " + Arrays.hashCode(write(greeter)));
    compare(SerializedForms.class.getAnnotation(Tag.class), Tag::toString);
  }

  static void testFormats() throws Exception {
    DecimalFormat decimal =
        new DecimalFormat("''\u00A4\u00A4 #,##0.00%;(#)", new DecimalFormatSymbols(Locale.GERMANY));
    decimal.setRoundingMode(RoundingMode.DOWN);
    compare(decimal, format -> format.format(12.34567) + format.format(-1));
    compare(new DecimalFormat("0.0E00"), format -> format.format(-12345));
    compare(new ChoiceFormat("0#none|1<many"), format -> format.format(2));
    SimpleDateFormat date = new SimpleDateFormat("EEEE d MMMM yy HH:mm", Locale.GERMANY);
    date.setTimeZone(new SimpleTimeZone(3_600_000, "Custom", 2, 8, -1, 0, 10, -20, -1, 0));
    compare(date, format -> format.format(new Date(1_000_000_000_000L)));
    compare(date.getTimeZone(), TimeZone::toString);
    compare(new MessageFormat("{1} has {0,number,#.0} '{'units"),
            format -> format.format(new Object[] {2, "It"}));
    compare(Locale.forLanguageTag("sr-Latn-RS-u-fw-mon-x-a"), Locale::toString);
  }

  static void testViews() throws Exception {
    TreeMap<Integer, String> map = new TreeMap<>(Map.of(1, "a", 2, "b", 3, "c", 4, "d"));
    compare(map.subMap(1, false, 4, true).descendingMap(), Map::toString);
    try {
      copy(map.headMap(3)).put(3, "outside");
    } catch (IllegalArgumentException exception) {
      System.out.println(exception);
    }
    LongAdder adder = new LongAdder();
    adder.add(7);
    System.out.println(copy(adder) + " " + Arrays.hashCode(write(map.tailMap(2))));
    var product = new DoubleAccumulator((DoubleBinaryOperator & Serializable)(a, b) -> a * b, 1);
    var maximum = new LongAccumulator((LongBinaryOperator & Serializable) Math::max, -5);
    product.accumulate(3);
    maximum.accumulate(4);
    product = copy(product);
    maximum = copy(maximum);
    product.accumulate(2);
    System.out.println(product.getThenReset() + " " + product + " " + maximum.getThenReset() + " " +
                       maximum);
  }

  public static void main(String[] args) throws Exception {
    testLambdas(1L << 32 | 10, "text");
    testProxies();
    testFormats();
    testViews();
  }
}
