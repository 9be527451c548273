// The temporaries that javac allocates, and only those, shift the slot numbers in null messages.
// RUN: %run-configurations %s
public class NullMessageTemporaries {
  record Explicit(Object content) {
    public Object content() { return content; }
  }
  static class Resource implements AutoCloseable {
    public void close() {}
  }

  static int add(int first, Object second, int third) { return first + third; }

  // The operand stack is spilled before a switch expression that has an exception handler.
  static int spillArguments(int key) {
    return add(key, "", switch (key) {
    default:
      try {
        String text = null;
        yield text.length();
      } catch (IllegalStateException caught) {
        yield 0;
      }
    });
  }

  static int spillLeftOperand(int key) {
    return key + switch (key) {
    default:
      synchronized (Resource.class) {
        String text = null;
        yield text.length();
      }
    };
  }

  static void spillArrayAndIndex(int[] values) {
    values[0] = switch (values.length) {
    default:
      try (Resource resource = new Resource()) {
        String text = null;
        yield text.length();
      }
    };
  }

  static void createAnonymousObject() {
    String text = null;
    Object object = new Object() { int field = 1; };
    text.length();
  }

  static void callExplicitAccessor(Object value) {
    String text = null;
    if (value instanceof Explicit(var content))
      text.length();
  }

  static void closeExistingResource(Resource existing) {
    try (Resource declared = null; existing) {
      declared.close();
    }
  }

  static String getName(NullMessageTemporaries source) {
    switch (source.getNull()) {
    case null: return "null";
    default: return "other";
    }
  }

  String getNull() { return null; }

  static void printMessage(Runnable action) {
    try {
      action.run();
    } catch (NullPointerException thrown) {
      System.out.println(thrown.getMessage());
    }
  }

  public static void main(String[] args) {
    printMessage(() -> spillArguments(0));
    printMessage(() -> spillLeftOperand(0));
    printMessage(() -> spillArrayAndIndex(new int[1]));
    printMessage(() -> createAnonymousObject());
    printMessage(() -> callExplicitAccessor(new Explicit("")));
    printMessage(() -> closeExistingResource(new Resource()));
    printMessage(() -> getName(null));
  }
}
