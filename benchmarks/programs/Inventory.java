import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** An everyday program of 150 lines: a shop's stock, its orders and a few reports. */
public class Inventory {
    enum Category { FOOD, TOOLS, BOOKS, TOYS }

    record Product(String name, Category category, double price) {}

    record Order(String customer, Product product, int quantity) {
        double total() {
            return product.price() * quantity;
        }
    }

    static class OutOfStockException extends Exception {
        OutOfStockException(Product product, int missing) {
            super(String.format("%s is short by %d", product.name(), missing));
        }
    }

    private final Map<String, Product> products = new HashMap<>();
    private final Map<String, Integer> stock = new HashMap<>();
    private final List<Order> orders = new ArrayList<>();
    private int seed = 42;

    int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    void add(String name, Category category, double price) {
        products.put(name, new Product(name, category, price));
        restock(name, 50);
    }

    void restock(String name, int quantity) {
        stock.merge(name, quantity, Integer::sum);
    }

    void order(String customer, String name, int quantity) throws OutOfStockException {
        Product product = products.get(name);
        if (product == null) {
            throw new IllegalArgumentException("no such product: " + name);
        }
        int available = stock.getOrDefault(name, 0);
        if (available < quantity) {
            throw new OutOfStockException(product, quantity - available);
        }
        stock.put(name, available - quantity);
        orders.add(new Order(customer, product, quantity));
    }

    <K> Map<K, Double> revenueBy(Function<Order, K> key) {
        Map<K, Double> revenue = new HashMap<>();
        for (Order order : orders) {
            revenue.merge(key.apply(order), order.total(), (a, b) -> a + b);
        }
        return revenue;
    }

    int count(Predicate<Order> test) {
        int count = 0;
        for (Order order : orders) {
            if (test.test(order)) {
                count++;
            }
        }
        return count;
    }

    static <K> void printRanking(String title, Map<K, Double> revenue) {
        List<Map.Entry<K, Double>> entries = new ArrayList<>(revenue.entrySet());
        entries.sort((a, b) -> Double.compare(b.getValue(), a.getValue()));
        double sum = 0;
        for (double value : revenue.values()) {
            sum += value;
        }
        System.out.println(title);
        System.out.println("-".repeat(title.length()));
        for (Map.Entry<K, Double> entry : entries) {
            double share = 100 * entry.getValue() / sum;
            System.out.println(
                String.format("%-10s %14.2f %5.1f%%", entry.getKey(), entry.getValue(), share));
        }
        System.out.println();
    }

    void printStock() {
        Map<String, List<Product>> shelves = new HashMap<>();
        for (Product product : products.values()) {
            shelves.computeIfAbsent(product.category().name(), k -> new ArrayList<>()).add(product);
        }
        shelves.forEach((shelf, items) -> {
            items.sort(Comparator.comparing(Product::name));
            StringBuilder line = new StringBuilder(shelf.toLowerCase()).append(':');
            for (Product item : items) {
                line.append(String.format(" %s (%d)", item.name(), stock.get(item.name())));
            }
            System.out.println(line);
        });
    }

    int trade(String[] customers, int count) {
        List<String> names = new ArrayList<>(products.keySet());
        names.sort(String::compareTo);
        int refused = 0;
        for (int i = 0; i < count; i++) {
            String name = names.get(random(names.size()));
            try {
                order(customers[random(customers.length)], name, 1 + random(9));
            } catch (OutOfStockException e) {
                if (refused++ < 3) {
                    System.out.println("Refused: " + e.getMessage());
                }
                restock(name, 500);
            }
        }
        return refused;
    }

    public static void main(String[] args) {
        Inventory shop = new Inventory();
        shop.add("bread", Category.FOOD, 2.49);
        shop.add("cheese", Category.FOOD, 7.95);
        shop.add("apples", Category.FOOD, 3.20);
        shop.add("hammer", Category.TOOLS, 14.99);
        shop.add("saw", Category.TOOLS, 21.50);
        shop.add("atlas", Category.BOOKS, 39.00);
        shop.add("novel", Category.BOOKS, 11.25);
        shop.add("kite", Category.TOYS, 17.80);
        shop.add("puzzle", Category.TOYS, 9.10);

        String[] customers = "Ada Brian Chen Dara Emeka Freya".split(" ");
        int refused = shop.trade(customers, 1_000_000);
        System.out.println(String.format("%,d orders, %d refused%n", shop.orders.size(), refused));

        printRanking("Revenue by customer", shop.revenueBy(Order::customer));
        printRanking("Revenue by product", shop.revenueBy(order -> order.product().name()));
        printRanking("Revenue by category", shop.revenueBy(order -> order.product().category()));
        System.out.println("Large orders: " + shop.count(order -> order.total() > 100));
        System.out.println("Single items: " + shop.count(order -> order.quantity() == 1));
        shop.printStock();
    }
}
