package java.util.concurrent;

/** The interfaces of reactive streams, in which a subscriber requests items from a publisher. */
public final class Flow {
  private static final int DEFAULT_BUFFER_SIZE = 256;

  @FunctionalInterface
  public interface Publisher<T> {
    void subscribe(Subscriber<? super T> subscriber);
  }

  public interface Subscriber<T> {
    void onSubscribe(Subscription subscription);

    void onNext(T item);

    void onError(Throwable exception);

    void onComplete();
  }

  public interface Subscription {
    void request(long count);

    void cancel();
  }

  public interface Processor<T, R> extends Subscriber<T>, Publisher<R> {}

  private Flow() {}

  public static int defaultBufferSize() { return DEFAULT_BUFFER_SIZE; }
}
