// A program that uses futures and ThreadLocalRandom, but starts no thread, is not threaded.
// RUN: %mincc -O0 %s -o %t && %limit %t | FileCheck %s
// RUN: llvm-nm %t > %t.symbols && grep -q mincc_start %t.symbols
// RUN: not grep mincc_safepoint %t.symbols
import java.util.concurrent.*;

public class FuturesWithoutThreads {
  public static void main(String[] args) throws Exception {
    int one = ThreadLocalRandom.current().nextInt(1, 2);
    FutureTask<Integer> task = new FutureTask<>(() -> 2);
    task.run();
    // CHECK: 3
    System.out.println(CompletableFuture.completedFuture(one)
                           .thenCombine(CompletableFuture.completedFuture(task.get()), Integer::sum)
                           .join());
  }
}
