import java.util.*;
import java.util.concurrent.*;

/** Submits a task for each misspelt word to a thread pool, and collects the suggestions. */
public class Spelling {
    record Suggestion(String word, int distance) {}

    static String generateWord(Random random) {
        StringBuilder word = new StringBuilder();
        for (int length = 4 + random.nextInt(7); length > 0; length--)
            word.append((char)('a' + random.nextInt(12)));
        return word.toString();
    }

    static int computeEditDistance(String a, String b) {
        int[] previous = new int[b.length() + 1];
        for (int j = 0; j <= b.length(); j++)
            previous[j] = j;
        for (int i = 1; i <= a.length(); i++) {
            int[] current = new int[b.length() + 1];
            current[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int substitution = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                current[j] = Math.min(substitution, Math.min(previous[j], current[j - 1]) + 1);
            }
            previous = current;
        }
        return previous[b.length()];
    }

    static Suggestion findClosest(String word, List<String> candidates) {
        Suggestion best = new Suggestion(word, Integer.MAX_VALUE);
        for (String candidate : candidates) {
            int distance = computeEditDistance(word, candidate);
            if (distance < best.distance())
                best = new Suggestion(candidate, distance);
        }
        return best;
    }

    public static void main(String[] args) throws InterruptedException, ExecutionException {
        int documentCount = new Scanner(System.in).nextInt();
        Random random = new Random(3);
        Map<Character, List<String>> wordsByInitial = new HashMap<>();
        for (int i = 0; i < 500; i++) {
            String word = generateWord(random);
            wordsByInitial.computeIfAbsent(word.charAt(0), initial -> new ArrayList<>()).add(word);
        }

        ExecutorService executor =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        long totalDistance = 0;
        Set<String> suggested = new HashSet<>();
        for (int document = 0; document < documentCount; document++) {
            List<Future<Suggestion>> futures = new ArrayList<>();
            for (int i = 0; i < 200; i++) {
                String word = generateWord(random);
                futures.add(
                    executor.submit(() -> findClosest(word, wordsByInitial.get(word.charAt(0)))));
            }
            for (Future<Suggestion> future : futures) {
                Suggestion suggestion = future.get();
                totalDistance += suggestion.distance();
                suggested.add(suggestion.word());
            }
        }
        executor.shutdown();
        System.out.println(totalDistance + " " + suggested.size());
    }
}
