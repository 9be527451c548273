package java.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import mincc.Machine;

/** Visits the frames of the current stack, innermost first. */
public final class StackWalker {
  public enum Option {
    RETAIN_CLASS_REFERENCE,
    DROP_METHOD_INFO,
    SHOW_REFLECT_FRAMES,
    SHOW_HIDDEN_FRAMES
  }

  public interface StackFrame {
    String getClassName();

    Class<?> getDeclaringClass();

    String getMethodName();

    String getFileName();

    int getLineNumber();

    boolean isNativeMethod();

    StackTraceElement toStackTraceElement();
  }

  private final class Frame implements StackFrame {
    private final long address;

    Frame(long address) { this.address = address; }

    public String getClassName() { return describe().getClassName(); }

    public Class<?> getDeclaringClass() {
      checkRetainsClasses();
      try {
        return Class.findCompiled(getClassName());
      } catch (ClassNotFoundException missing) {
        throw new NoClassDefFoundError(getClassName());
      }
    }

    public String getMethodName() { return toStackTraceElement().getMethodName(); }

    public String getFileName() { return toStackTraceElement().getFileName(); }

    public int getLineNumber() { return toStackTraceElement().getLineNumber(); }

    public boolean isNativeMethod() { return toStackTraceElement().isNativeMethod(); }

    public StackTraceElement toStackTraceElement() {
      if (dropsMethods)
        throw new UnsupportedOperationException();
      return describe();
    }

    public String toString() { return dropsMethods ? getClassName() : describe().toString(); }

    private StackTraceElement describe() {
      return StackTraceElement.parse(TracePrinter.describeFrame(address));
    }
  }

  private final boolean dropsMethods;
  private final boolean retainsClasses;
  private final boolean showsReflection;

  private StackWalker(List<Option> options) {
    dropsMethods = options.contains(Option.DROP_METHOD_INFO);
    retainsClasses = options.contains(Option.RETAIN_CLASS_REFERENCE);
    showsReflection =
        options.contains(Option.SHOW_REFLECT_FRAMES) || options.contains(Option.SHOW_HIDDEN_FRAMES);
  }

  public static StackWalker getInstance() { return new StackWalker(List.of()); }

  public static StackWalker getInstance(Option option) { return getInstance(Set.of(option)); }

  public static StackWalker getInstance(Set<Option> options) {
    return new StackWalker(List.copyOf(options));
  }

  public static StackWalker getInstance(Set<Option> options, int estimatedDepth) {
    if (estimatedDepth <= 0)
      throw new IllegalArgumentException("estimateDepth must be > 0");
    return getInstance(options);
  }

  public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> function) {
    Objects.requireNonNull(function);
    Stream<StackFrame> frames = listFrames(showsReflection).stream();
    try {
      return function.apply(frames);
    } finally {
      frames.close();
    }
  }

  public void forEach(Consumer<? super StackFrame> action) {
    Objects.requireNonNull(action);
    listFrames(showsReflection).forEach(action);
  }

  public Class<?> getCallerClass() {
    checkRetainsClasses();
    List<StackFrame> frames = listFrames(false);
    if (frames.size() < 2)
      throw new IllegalCallerException("no caller frame");
    return frames.get(1).getDeclaringClass();
  }

  private void checkRetainsClasses() {
    if (!retainsClasses)
      throw new UnsupportedOperationException(
          "This stack walker does not have RETAIN_CLASS_REFERENCE access");
  }

  /** Omits the frames of this method and of its caller. */
  private List<StackFrame> listFrames(boolean includesReflection) {
    long[] addresses = new long[64];
    int count;
    while ((count = Machine.captureFrames(addresses, addresses.length)) == addresses.length)
      addresses = new long[2 * count];
    ArrayList<StackFrame> frames = new ArrayList<>(count);
    for (int i = 2; i < count; i++) {
      Frame frame = new Frame(addresses[i]);
      if (includesReflection || !frame.getClassName().startsWith("java.lang.reflect."))
        frames.add(frame);
    }
    return frames;
  }
}
