// Prints the five commonest words of its input.
import java.util.*;

public class WordCount {
    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            String word = input.next().toLowerCase().replaceAll("[^a-z]", "");
            if (!word.isEmpty()) {
                counts.merge(word, 1, Integer::sum);
            }
        }

        List<String> words = new ArrayList<>(counts.keySet());
        words.sort(Comparator.<String>comparingInt(counts::get).reversed()
                .thenComparing(Comparator.naturalOrder()));
        for (String word : words.subList(0, Math.min(5, words.size()))) {
            System.out.printf("%-8s %d%n", word, counts.get(word));
        }
    }
}
