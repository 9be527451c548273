import java.util.*;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.*;

/** Four clients query a sorted map under a read-write lock. One request in 20 is an update. */
public class Catalogue {
    record Product(String name, int stock) {}

    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final TreeMap<Integer, Product> productsByPrice = new TreeMap<>();

    Product findBestWithin(int budget) {
        lock.readLock().lock();
        try {
            return productsByPrice.floorEntry(budget).getValue();
        } finally {
            lock.readLock().unlock();
        }
    }

    void restock(int budget, int quantity) {
        lock.writeLock().lock();
        try {
            productsByPrice.compute(
                productsByPrice.floorKey(budget),
                (price, old) -> new Product(old.name(), old.stock() + quantity));
        } finally {
            lock.writeLock().unlock();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int requestCount = new Scanner(System.in).nextInt();
        Catalogue catalogue = new Catalogue();
        for (int i = 0; i < 5000; i++)
            catalogue.productsByPrice.put(20 * i, new Product("product " + i, 0));

        LongAdder checksum = new LongAdder();
        List<Thread> clients = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            clients.add(new Thread(() -> {
                for (int i = 0; i < requestCount; i++) {
                    int budget = random.nextInt(100_000);
                    if (random.nextInt(20) == 0)
                        catalogue.restock(budget, 1 + random.nextInt(10));
                    else
                        checksum.add(catalogue.findBestWithin(budget).name().hashCode());
                }
            }));
        }
        clients.forEach(Thread::start);
        for (Thread client : clients)
            client.join();
        System.out.println(
            checksum + " " +
            catalogue.productsByPrice.values().stream().mapToInt(Product::stock).sum());
    }
}
