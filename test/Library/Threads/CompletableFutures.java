// Completable futures propagate results and exceptions, and a publisher delivers items in order.
// RUN: %run-configurations %s
import static java.util.concurrent.CompletableFuture.*;
import static java.util.concurrent.TimeUnit.*;

import java.util.*;
import java.util.concurrent.*;

public class CompletableFutures {
  static void printOutcome(Callable<?> action) {
    try {
      System.out.println(action.call());
    } catch (Exception failure) {
      System.out.println(failure + " caused by " + failure.getCause());
    }
  }

  static void checkOrder() {
    CompletableFuture<Integer> root = new CompletableFuture<>();
    for (String name : List.of("a", "b")) {
      CompletableFuture<Void> child = root.thenRun(() -> System.out.print(name));
      for (String suffix : List.of("1", "2", "3"))
        child.thenRun(() -> System.out.print(suffix)).thenRun(() -> System.out.print("."));
    }
    System.out.println(root.toString().replaceFirst("@\\w+", ""));
    root.complete(0);
    System.out.println();
  }

  static void checkLongChains() {
    CompletableFuture<Integer> root = new CompletableFuture<>(), last = root;
    CompletableFuture<Integer> incomplete = new CompletableFuture<>();
    for (int i = 0; i < 100_000; i++)
      last = last.thenApply(n -> n + 1).thenCompose(n -> completedFuture(n));
    for (int i = 0; i < 200; i++)
      last = last.thenCombineAsync(supplyAsync(() -> 1), Integer::sum)
                 .applyToEither(incomplete, n -> n);
    root.complete(0);
    System.out.println(last.join() + " " + (incomplete.getNumberOfDependents() < 10));
  }

  static void checkFailures() {
    CompletableFuture<String> failed = failedFuture(new IllegalStateException("invalid"));
    printOutcome(failed::join);
    printOutcome(failed::resultNow);
    printOutcome(failed.thenApply(String::trim)::get);
    printOutcome(failed.handle((value, exception) -> exception)::join);
    printOutcome(failed.copy().exceptionally(Throwable::toString)::join);
    printOutcome(failed.exceptionallyComposeAsync(exception -> completedStage("recovered"))::join);
    printOutcome(allOf(completedFuture(1), failed)::join);
    printOutcome(anyOf(new CompletableFuture<>(), supplyAsync(() -> "any"))::join);
    CompletableFuture<String> cancelled = new CompletableFuture<>();
    printOutcome(() -> cancelled.get(1, MILLISECONDS));
    cancelled.cancel(true);
    printOutcome(cancelled::get);
    printOutcome(cancelled::join);
    printOutcome(() -> cancelled.getNow(""));
    printOutcome(cancelled.copy()::join);
    printOutcome(new CompletableFuture<>().orTimeout(1, MILLISECONDS)::join);
    printOutcome(new CompletableFuture<>().completeOnTimeout("default", 1, MILLISECONDS)::join);
    printOutcome(supplyAsync(() -> "delayed", delayedExecutor(1, MILLISECONDS))::join);
    printOutcome(((CompletableFuture<?>)completedStage(1))::join);
  }

  static int computeFibonacci(int n) {
    return n < 2 ? n : supplyAsync(() -> computeFibonacci(n - 1)).join() + computeFibonacci(n - 2);
  }

  static void checkPublisher() {
    List<Integer> received = new ArrayList<>();
    CompletableFuture<Void> consumed;
    try (var publisher = new SubmissionPublisher<Integer>(ForkJoinPool.commonPool(), 3)) {
      System.out.println(publisher.getMaxBufferCapacity());
      consumed = publisher.consume(received::add);
      for (int i = 0; i < 100; i++)
        publisher.submit(i);
    }
    consumed.join();
    System.out.println(received.size() + " " + received.hashCode());
  }

  public static void main(String[] args) {
    checkOrder();
    checkLongChains();
    checkFailures();
    checkPublisher();
    System.out.println(computeFibonacci(12));
    Callable<Long> draw = () -> ThreadLocalRandom.current().nextLong();
    printOutcome(() -> draw.call().equals(ForkJoinPool.commonPool().submit(draw).get()));
    printOutcome(supplyAsync(() -> Thread.currentThread().toString().replaceAll("\\d+", "N"))::get);
  }
}
