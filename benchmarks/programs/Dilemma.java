import java.util.Scanner;

/** Plays the repeated prisoner's dilemma among five strategies, with moves that sometimes slip. */
public class Dilemma {
    interface Strategy {
        boolean cooperates();
        default void observe(boolean mine, boolean theirs) {}
    }

    static class Cheat implements Strategy {
        public boolean cooperates() { return false; }
    }

    static class TitForTat implements Strategy {
        private boolean last = true;
        public boolean cooperates() { return last; }
        public void observe(boolean mine, boolean theirs) { last = theirs; }
    }

    static class Pavlov implements Strategy {
        private boolean agreed = true;
        public boolean cooperates() { return agreed; }
        public void observe(boolean mine, boolean theirs) { agreed = mine == theirs; }
    }

    static class Grudger implements Strategy {
        private int patience = 3;
        public boolean cooperates() { return patience > 0; }
        public void observe(boolean mine, boolean theirs) { if (!theirs) patience--; }
    }

    static class Majority implements Strategy {
        private int balance;
        public boolean cooperates() { return balance >= 0; }
        public void observe(boolean mine, boolean theirs) { balance += theirs ? 1 : -1; }
    }

    static int seed = 1;

    static int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 16) % bound;
    }

    static Strategy create(int kind) {
        return switch (kind) {
            case 0 -> new Cheat();
            case 1 -> new TitForTat();
            case 2 -> new Pavlov();
            case 3 -> new Grudger();
            default -> new Majority();
        };
    }

    static boolean move(Strategy player) {
        boolean intended = player.cooperates();
        return random(100) < 3 ? !intended : intended;
    }

    static int payoff(boolean mine, boolean theirs) {
        if (mine)
            return theirs ? 3 : 0;
        return theirs ? 5 : 1;
    }

    public static void main(String[] args) {
        int matches = new Scanner(System.in).nextInt();
        long[] scores = new long[5];
        for (int match = 0; match < matches; match++) {
            int home = random(5), away = random(5), rounds = 20 + random(60);
            Strategy first = create(home), second = create(away);
            for (int round = 0; round < rounds; round++) {
                boolean a = move(first), b = move(second);
                scores[home] += payoff(a, b);
                scores[away] += payoff(b, a);
                first.observe(a, b);
                second.observe(b, a);
            }
        }
        for (long score : scores)
            System.out.println(score);
    }
}
