import java.util.*;
import java.util.stream.*;

/** Filters, groups, sorts and totals a list of sales with parallel streams. */
public class Sales {
    enum Region { NORTH, EAST, SOUTH, WEST }

    record Sale(int id, String customer, Region region, int quantity, int price) {
        long getTotal() { return (long)quantity * price; }
    }

    static Sale generateSale(int id) {
        SplittableRandom random = new SplittableRandom(id);
        return new Sale(id, "customer " + random.nextInt(2000), Region.values()[random.nextInt(4)],
                        1 + random.nextInt(20), 100 + random.nextInt(5000));
    }

    static void printReport(List<Sale> sales, int minimumPrice) {
        Map<Region, Long> revenues =
            sales.parallelStream()
                .filter(sale -> sale.price() >= minimumPrice)
                .collect(Collectors.groupingBy(Sale::region, TreeMap::new,
                                               Collectors.summingLong(Sale::getTotal)));
        long customerCount = sales.parallelStream()
                                 .filter(sale -> sale.getTotal() > 20L * minimumPrice)
                                 .map(Sale::customer)
                                 .distinct()
                                 .count();
        List<Integer> largest =
            sales.parallelStream()
                .filter(sale -> sale.quantity() == 20 && sale.price() < minimumPrice)
                .sorted(Comparator.comparingLong(Sale::getTotal).reversed())
                .limit(3)
                .map(Sale::id)
                .toList();
        int maximumQuantity = sales.parallelStream()
                                  .filter(sale -> sale.price() == minimumPrice)
                                  .mapToInt(Sale::quantity)
                                  .max()
                                  .orElse(0);
        System.out.println(revenues + " " + customerCount + " " + largest + " " + maximumQuantity);
    }

    public static void main(String[] args) {
        int reportCount = new Scanner(System.in).nextInt();
        List<Sale> sales =
            IntStream.range(0, 200_000).parallel().mapToObj(Sales::generateSale).toList();
        for (int i = 0; i < reportCount; i++)
            printReport(sales, 100 + 5000 * i / reportCount);
    }
}
