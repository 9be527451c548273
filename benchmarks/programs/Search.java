import java.util.*;

/** A small search engine: indexes generated documents, then ranks them for queries by TF-IDF. */
public class Search {
    record Posting(int document, int count) {}

    record Hit(int document, double score) {}

    static final String[] SYLLABLES = {
        "ka", "lo", "mi", "ren", "tas", "vo", "pel", "dri", "on", "shu", "bar", "ne", "qui", "zo"};

    final Map<String, List<Posting>> index = new HashMap<>();
    final List<Integer> lengths = new ArrayList<>();

    static String word(Random random) {
        StringBuilder word = new StringBuilder();
        for (int n = 2 + random.nextInt(3); n > 0; n--)
            word.append(SYLLABLES[random.nextInt(SYLLABLES.length)]);
        if (random.nextInt(8) == 0)
            word.setCharAt(0, Character.toUpperCase(word.charAt(0)));
        return word.toString();
    }

    static String text(Random random, int words) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < words; i++)
            text.add(word(random));
        return text.toString();
    }

    void add(String document) {
        String[] terms = document.toLowerCase().split(" ");
        Map<String, Integer> counts = new TreeMap<>();
        for (String term : terms)
            counts.merge(term, 1, Integer::sum);
        for (Map.Entry<String, Integer> entry : counts.entrySet())
            index.computeIfAbsent(entry.getKey(), term -> new ArrayList<>())
                 .add(new Posting(lengths.size(), entry.getValue()));
        lengths.add(terms.length);
    }

    List<Hit> find(String query, int limit) {
        Map<Integer, Double> scores = new HashMap<>();
        for (String term : query.toLowerCase().split(" ")) {
            List<Posting> postings = index.getOrDefault(term, List.of());
            double rarity = Math.sqrt(lengths.size() / (1.0 + postings.size()));
            for (Posting posting : postings) {
                double weight = rarity * posting.count() / lengths.get(posting.document());
                scores.merge(posting.document(), weight, Double::sum);
            }
        }
        Comparator<Hit> worstFirst =
            Comparator.comparingDouble(Hit::score).thenComparingInt(Hit::document);
        PriorityQueue<Hit> best = new PriorityQueue<>(worstFirst);
        for (Map.Entry<Integer, Double> entry : scores.entrySet()) {
            best.add(new Hit(entry.getKey(), entry.getValue()));
            if (best.size() > limit)
                best.poll();
        }
        List<Hit> hits = new ArrayList<>(best);
        hits.sort(worstFirst.reversed());
        return hits;
    }

    public static void main(String[] args) {
        int documents = new Scanner(System.in).nextInt();
        Random random = new Random(42);
        Search engine = new Search();
        for (int i = 0; i < documents; i++)
            engine.add(text(random, 40 + random.nextInt(80)));
        long checksum = 0;
        for (int i = 0; i < documents / 4; i++)
            for (Hit hit : engine.find(text(random, 3), 10))
                checksum = (checksum * 31 + hit.document()) % 1_000_000_007;
        System.out.println(engine.index.size() + " terms, checksum " + checksum);
    }
}
