import java.util.*;

/** Builds, splits, changes and counts words. */
public class Words {
    static String makeLine(Random random) {
        StringBuilder line = new StringBuilder();
        for (int word = 0; word < 12; word++) {
            for (int letters = 2 + random.nextInt(3); letters > 0; letters--) {
                line.append((char) ('a' + random.nextInt(12)));
            }
            line.append(' ');
        }
        return line.toString().trim();
    }

    static boolean isPalindrome(String word) {
        return new StringBuilder(word).reverse().toString().equals(word);
    }

    public static void main(String[] args) {
        int lines = new Scanner(System.in).nextInt();
        Random random = new Random(1);
        Map<String, Integer> counts = new HashMap<>();
        long total = 0;
        for (int i = 0; i < lines; i++) {
            String line = makeLine(random);
            for (String word : line.split(" ")) {
                counts.merge(word, 1, Integer::sum);
                if (isPalindrome(word)) total++;
            }
            String title = "#" + i + ": " + line.substring(0, 1).toUpperCase() + line.substring(1);
            total += title.replace("ab", "c").length() + title.indexOf("cd");
            for (int k = 0; k < title.length(); k++) {
                if ("aeiou".indexOf(title.charAt(k)) >= 0) total++;
            }
        }
        System.out.println(total + " " + counts.size() + " " + counts.get("ab"));
    }
}
