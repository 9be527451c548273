import java.util.*;
import java.util.concurrent.locks.*;

/** Two producers and two consumers share a bounded buffer with a lock and two conditions. */
public class Buffer {
    record Order(int quantity, int price) {}

    static class BoundedBuffer<T> {
        private final Lock lock = new ReentrantLock();
        private final Condition notFull = lock.newCondition(), notEmpty = lock.newCondition();
        private final Queue<T> items = new ArrayDeque<>();
        private final int capacity;

        BoundedBuffer(int capacity) { this.capacity = capacity; }

        void put(T item) throws InterruptedException {
            lock.lock();
            try {
                while (items.size() == capacity)
                    notFull.await();
                items.add(item);
                notEmpty.signal();
            } finally {
                lock.unlock();
            }
        }

        T take() throws InterruptedException {
            lock.lock();
            try {
                while (items.isEmpty())
                    notEmpty.await();
                notFull.signal();
                return items.remove();
            } finally {
                lock.unlock();
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int orderCount = new Scanner(System.in).nextInt();
        BoundedBuffer<Order> buffer = new BoundedBuffer<>(100);
        long[] revenues = new long[2];
        List<Thread> threads = new ArrayList<>();
        for (int pair = 0; pair < revenues.length; pair++) {
            int index = pair;
            threads.add(new Thread(() -> {
                Random random = new Random(index);
                try {
                    for (int i = 0; i < orderCount; i++)
                        buffer.put(new Order(1 + random.nextInt(9), random.nextInt(500)));
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }));
            threads.add(new Thread(() -> {
                long revenue = 0;
                try {
                    for (int i = 0; i < orderCount; i++) {
                        Order order = buffer.take();
                        revenue += order.quantity() * order.price();
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
                revenues[index] = revenue;
            }));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads)
            thread.join();
        System.out.println(Arrays.stream(revenues).sum());
    }
}
