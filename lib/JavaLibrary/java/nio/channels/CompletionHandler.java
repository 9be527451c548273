package java.nio.channels;

/** Receives the result of an asynchronous operation. */
public interface CompletionHandler<V, A> {
  void completed(V result, A attachment);

  void failed(Throwable exception, A attachment);
}
