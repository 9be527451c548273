import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.LongAdder;

/** Four threads count the words of generated text, and the pairs of words, in concurrent maps. */
public class Bigrams {
    static final ConcurrentMap<String, LongAdder> wordCounts = new ConcurrentHashMap<>();
    static final ConcurrentMap<String, Integer> pairCounts = new ConcurrentHashMap<>();

    static void countWords(String[] vocabulary, int wordCount, Random random) {
        String previous = "";
        for (int i = 0; i < wordCount; i++) {
            // The nested call makes the first words of the vocabulary the most frequent.
            String word = vocabulary[random.nextInt(1 + random.nextInt(vocabulary.length))];
            wordCounts.computeIfAbsent(word, key -> new LongAdder()).increment();
            pairCounts.merge(previous + " " + word, 1, Integer::sum);
            previous = word;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int wordCount = new Scanner(System.in).nextInt();
        String[] vocabulary = new String[300];
        Arrays.setAll(vocabulary, i -> Integer.toString(7919 * i, 36));

        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            Random random = new Random(i);
            threads[i] = new Thread(() -> countWords(vocabulary, wordCount, random));
            threads[i].start();
        }
        for (Thread thread : threads)
            thread.join();
        System.out.println(wordCounts.get(vocabulary[0]) + " " + pairCounts.size() + " " +
                           Collections.max(pairCounts.values()));
    }
}
