import java.util.*;

/** Searches a graph that is held in collections of boxed numbers. */
public class Routes {
    record Edge(int to, int length) {}

    record Visit(int node, long distance) implements Comparable<Visit> {
        public int compareTo(Visit other) { return Long.compare(distance, other.distance); }
    }

    static long sumShortest(List<List<Edge>> graph, int start) {
        Map<Integer, Long> best = new HashMap<>();
        PriorityQueue<Visit> queue = new PriorityQueue<>();
        queue.add(new Visit(start, 0));
        long sum = 0;
        while (!queue.isEmpty()) {
            Visit visit = queue.poll();
            if (visit.distance > best.getOrDefault(visit.node, 0L)) continue;
            sum += visit.distance;
            for (Edge edge : graph.get(visit.node)) {
                long distance = visit.distance + edge.length;
                if (distance < best.getOrDefault(edge.to, Long.MAX_VALUE)) {
                    best.put(edge.to, distance);
                    queue.add(new Visit(edge.to, distance));
                }
            }
        }
        return sum;
    }

    static int countReachable(List<List<Edge>> graph, int start) {
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> queue = new ArrayDeque<>(List.of(start));
        TreeMap<Integer, Integer> lengths = new TreeMap<>();
        while (!queue.isEmpty()) {
            for (Edge edge : graph.get(queue.poll())) {
                lengths.merge(edge.length, 1, Integer::sum);
                if (seen.add(edge.to)) queue.add(edge.to);
            }
        }
        return seen.size() + lengths.floorEntry(500).getValue();
    }

    public static void main(String[] args) {
        int searches = new Scanner(System.in).nextInt(), nodes = 50_000;
        Random random = new Random(2);
        List<List<Edge>> graph = new ArrayList<>();
        for (int node = 0; node < nodes; node++) {
            graph.add(new ArrayList<>());
            for (int i = 0; i < 4; i++) {
                graph.get(node).add(new Edge(random.nextInt(nodes), 1 + random.nextInt(1000)));
            }
        }
        long total = 0;
        for (int start = 0; start < searches; start++) {
            total += sumShortest(graph, start) + countReachable(graph, start);
        }
        System.out.println(total);
    }
}
