package java.util.stream;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gatherers for windows, running results and concurrent mapping. */
public final class Gatherers {
  private Gatherers() {}

  public static <T> Gatherer<T, ?, List<T>> windowFixed(int windowSize) {
    return createWindowGatherer(windowSize, windowSize);
  }

  public static <T> Gatherer<T, ?, List<T>> windowSliding(int windowSize) {
    return createWindowGatherer(windowSize, 1);
  }

  public static <T, R> Gatherer<T, ?, R>
  fold(Supplier<R> initial, BiFunction<? super R, ? super T, ? extends R> folder) {
    Objects.requireNonNull(initial, "'initial' must not be null");
    Objects.requireNonNull(folder, "'folder' must not be null");
    Gatherer.Integrator.Greedy<Object[], T, R> integrator = (result, element, downstream) -> {
      result[0] = folder.apply((R)result[0], element);
      return true;
    };
    return Gatherer.<T, Object[], R>ofSequential(
        ()
            -> new Object[] {initial.get()},
        integrator, (result, downstream) -> downstream.push((R)result[0]));
  }

  public static <T, R> Gatherer<T, ?, R>
  scan(Supplier<R> initial, BiFunction<? super R, ? super T, ? extends R> scanner) {
    Objects.requireNonNull(initial, "'initial' must not be null");
    Objects.requireNonNull(scanner, "'scanner' must not be null");
    Gatherer.Integrator.Greedy<Object[], T, R> integrator = (result, element, downstream) -> {
      result[0] = scanner.apply((R)result[0], element);
      return downstream.push((R)result[0]);
    };
    return Gatherer.<T, Object[], R>ofSequential(() -> new Object[] {initial.get()}, integrator);
  }

  public static <T, R> Gatherer<T, ?, R> mapConcurrent(int maxConcurrency,
                                                       Function<? super T, ? extends R> mapper) {
    if (maxConcurrency < 1)
      throw new IllegalArgumentException("'maxConcurrency' must be greater than 0");
    Objects.requireNonNull(mapper, "'mapper' must not be null");
    Gatherer.Integrator.Greedy<ConcurrentMapping<T, R>, T, R> integrator =
        (mapping, element, downstream) -> mapping.integrate(element, downstream);
    return Gatherer.<T, ConcurrentMapping<T, R>, R>ofSequential(
        ()
            -> new ConcurrentMapping<T, R>(maxConcurrency, mapper),
        integrator, (mapping, downstream) -> mapping.pushResults(0, downstream));
  }

  /** Each window starts {@code step} elements after the previous one. */
  private static <T> Gatherer<T, ?, List<T>> createWindowGatherer(int windowSize, int step) {
    if (windowSize < 1)
      throw new IllegalArgumentException("'windowSize' must be greater than zero");
    Gatherer.Integrator.Greedy<Window<T>, T, List<T>> integrator =
        (window, element, downstream) -> {
      window.elements.add(element);
      window.hasNewElement = true;
      return window.elements.size() < windowSize || downstream.push(window.advance(step));
    };
    return Gatherer.<T, Window<T>, List<T>>ofSequential(
        () -> new Window<T>(), integrator, (window, downstream) -> {
          if (window.hasNewElement && !downstream.isRejecting())
            downstream.push(window.advance(0));
        });
  }

  private static final class Window<T> {
    final ArrayList<T> elements = new ArrayList<T>();
    boolean hasNewElement;

    /** Returns a copy of the elements, and removes the first {@code step}. */
    List<T> advance(int step) {
      List<T> copy = Collections.<T>wrapAsList(elements.toArray());
      elements.subList(0, step).clear();
      hasNewElement = false;
      return copy;
    }
  }
}
