import java.util.*;

/** Deals poker hands from a shuffled deck of strings, names each hand and counts the names. */
public class Poker {
    static final String RANKS = "23456789TJQKA", SUITS = "CDHS";
    static final Map<String, String> NAMES = Map.of(
        "41", "four of a kind", "32", "full house", "311", "three of a kind",
        "221", "two pairs", "2111", "pair");

    static String name(List<String> hand) {
        TreeMap<Integer, Integer> ranks = new TreeMap<>();
        Set<String> suits = new HashSet<>();
        for (String card : hand) {
            ranks.merge(RANKS.indexOf(card.charAt(0)), 1, Integer::sum);
            suits.add(card.substring(1));
        }
        List<Integer> counts = new ArrayList<>(ranks.values());
        counts.sort(Collections.reverseOrder());
        StringBuilder shape = new StringBuilder();
        for (int count : counts)
            shape.append(count);
        String name = NAMES.get(shape.toString());
        if (name != null)
            return name;

        boolean aceIsLow = ranks.lastKey() == 12 && ranks.lowerKey(12) == 3;
        boolean straight = aceIsLow || ranks.lastKey() - ranks.firstKey() == 4;
        if (suits.size() == 1)
            return straight ? "straight flush" : "flush";
        return straight ? "straight" : "high card";
    }

    public static void main(String[] args) {
        int deals = new Scanner(System.in).nextInt();
        List<String> deck = new ArrayList<>();
        for (char suit : SUITS.toCharArray())
            for (char rank : RANKS.toCharArray())
                deck.add("" + rank + suit);

        Random random = new Random(52);
        Map<String, Integer> tally = new TreeMap<>();
        Set<String> flushes = new HashSet<>();
        for (int deal = 0; deal < deals; deal++) {
            Collections.shuffle(deck, random);
            Deque<String> pile = new ArrayDeque<>(deck);
            for (int player = 0; player < 6; player++) {
                List<String> hand = new ArrayList<>();
                while (hand.size() < 5)
                    hand.add(pile.pop());
                String name = name(hand);
                tally.put(name, tally.getOrDefault(name, 0) + 1);
                if (name.endsWith("flush")) {
                    Collections.sort(hand);
                    flushes.add(String.join(" ", hand));
                }
            }
        }
        System.out.println(tally.values() + " " + flushes.size() + " " + flushes.hashCode());
    }
}
