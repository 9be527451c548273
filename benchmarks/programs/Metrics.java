import java.util.*;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.*;

/** Four threads record latencies without locks: in counters, a histogram and a summary. */
public class Metrics {
    record Summary(long count, long sum, int maximum) {
        Summary add(int latency) {
            return new Summary(count + 1, sum + latency, Math.max(maximum, latency));
        }
    }

    static final AtomicInteger nextRequest = new AtomicInteger();
    static final AtomicLongArray histogram = new AtomicLongArray(100);
    static final LongAdder totalLatency = new LongAdder();
    static final AtomicReference<Summary> slowRequests =
        new AtomicReference<>(new Summary(0, 0, 0));

    static int simulateRequest(int request) {
        SplittableRandom random = new SplittableRandom(request);
        int latency = 0;
        for (int step = 0; step < 10; step++)
            latency += random.nextInt(100);
        return latency;
    }

    static void recordLatency(int latency) {
        histogram.incrementAndGet(latency / 10);
        totalLatency.add(latency);
        if (latency > 600)
            slowRequests.updateAndGet(summary -> summary.add(latency));
    }

    public static void main(String[] args) throws InterruptedException {
        int requestCount = new Scanner(System.in).nextInt();
        int threadCount = 4;
        CountDownLatch finished = new CountDownLatch(threadCount);
        for (int i = 0; i < threadCount; i++) {
            new Thread(() -> {
                for (int request; (request = nextRequest.getAndIncrement()) < requestCount;)
                    recordLatency(simulateRequest(request));
                finished.countDown();
            }).start();
        }
        finished.await();
        System.out.println(totalLatency + " " + slowRequests + "\n" + histogram);
    }
}
