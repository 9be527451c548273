import java.util.Scanner;

/** A stock exchange: matches a stream of orders by price, then by time of arrival. */
public class Exchange {
    static final int PRICES = 2000, TRADERS = 500;

    static class Order {
        final int trader, expires;
        int quantity;
        Order next;

        Order(int trader, int quantity, int expires) {
            this.trader = trader;
            this.quantity = quantity;
            this.expires = expires;
        }
    }

    /** The orders that wait at one price. */
    static class Level {
        Order first, last;

        void add(Order order) {
            if (first == null)
                first = order;
            else
                last.next = order;
            last = order;
        }
    }

    /** One side of the book. Its direction leads from better prices to worse. */
    static class Side {
        final Level[] levels = new Level[PRICES];
        final int direction;
        int best;

        Side(int direction) {
            this.direction = direction;
            best = direction > 0 ? PRICES - 1 : 0;
            for (int price = 0; price < PRICES; price++)
                levels[price] = new Level();
        }

        void add(Order order, int price) {
            levels[price].add(order);
            if ((price - best) * direction < 0)
                best = price;
        }
    }

    final Side bids = new Side(-1), offers = new Side(1);
    final long[] cash = new long[TRADERS];
    long trades, volume, seed = 88172645463325252L;

    int random(int bound) {
        seed ^= seed << 13;
        seed ^= seed >>> 7;
        seed ^= seed << 17;
        return (int) (seed >>> 33) % bound;
    }

    void submit(Order order, int price, Side own, Side other, int now) {
        while (order.quantity > 0 && (price - other.best) * other.direction >= 0) {
            Level level = other.levels[other.best];
            Order waiting = level.first;
            if (waiting == null) {
                other.best += other.direction;
            } else if (waiting.quantity == 0 || waiting.expires < now) {
                level.first = waiting.next;
            } else {
                int quantity = Math.min(order.quantity, waiting.quantity);
                long amount = (long) quantity * other.best * other.direction;
                cash[order.trader] -= amount;
                cash[waiting.trader] += amount;
                order.quantity -= quantity;
                waiting.quantity -= quantity;
                volume += quantity;
                trades++;
            }
        }
        if (order.quantity > 0)
            own.add(order, price);
    }

    void run(int orders) {
        int middle = PRICES / 2;
        for (int now = 0; now < orders; now++) {
            if (now % 64 == 0)
                middle = Math.max(100, Math.min(PRICES - 100, middle + random(3) - 1));
            int trader = random(TRADERS), quantity = 1 + random(100), life = random(100_000);
            Order order = new Order(trader, quantity, now + life);
            int patience = random(40) - 15;
            if (random(2) == 0)
                submit(order, middle - patience, bids, offers, now);
            else
                submit(order, middle + patience, offers, bids, now);
        }
    }

    public static void main(String[] args) {
        Exchange exchange = new Exchange();
        exchange.run(new Scanner(System.in).nextInt());
        long richest = 0;
        for (long amount : exchange.cash)
            richest = Math.max(richest, amount);
        System.out.println(exchange.trades + " " + exchange.volume + " " + richest);
    }
}
