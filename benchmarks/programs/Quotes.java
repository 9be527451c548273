import java.util.*;
import java.util.concurrent.*;

/** Prices orders with chains of CompletableFuture stages, of which some fail and recover. */
public class Quotes {
    record Quote(String shop, long cents) {}

    static final List<String> SHOPS = List.of("north", "east", "south", "west");

    static Quote requestQuote(String shop, int order) {
        Random random = new Random(31L * order + shop.hashCode());
        long cents = 0;
        for (int item = 0; item < 20; item++)
            cents += 100 + random.nextInt(900);
        if (cents % 100 == 0)
            throw new IllegalStateException(shop + " cannot supply order " + order);
        return new Quote(shop, cents);
    }

    static CompletableFuture<Quote> findCheapest(int order, Executor executor) {
        return SHOPS.stream()
            .map(shop
                 -> CompletableFuture.supplyAsync(() -> requestQuote(shop, order), executor)
                        .thenApply(quote -> new Quote(shop, quote.cents() * 120 / 100))
                        .exceptionally(failure -> new Quote("none", Long.MAX_VALUE)))
            .reduce((first,
                     second) -> first.thenCombine(second, (a, b) -> a.cents() <= b.cents() ? a : b))
            .orElseThrow();
    }

    public static void main(String[] args) {
        int batchCount = new Scanner(System.in).nextInt();
        Map<String, Long> centsByShop = new TreeMap<>();
        try (ExecutorService executor = Executors.newFixedThreadPool(4)) {
            for (int batch = 0; batch < batchCount; batch++) {
                List<CompletableFuture<Quote>> futures = new ArrayList<>();
                for (int i = 0; i < 500; i++)
                    futures.add(findCheapest(500 * batch + i, executor));
                for (CompletableFuture<Quote> future : futures) {
                    Quote quote = future.join();
                    centsByShop.merge(quote.shop(), quote.cents(), Long::sum);
                }
            }
        }
        System.out.println(centsByShop);
    }
}
