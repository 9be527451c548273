import java.util.Scanner;

/** Dynamic programming as contests want it: an edit distance, and counting modulo a prime. */
public class Subsequences {
    static final int PRIME = 1_000_000_007;
    static int[][] table;
    static long[] ways;

    static char[] makeText(int length, int seed) {
        char[] text = new char[length];
        for (int i = 0; i < length; i++) {
            seed = seed * 1103515245 + 12345;
            text[i] = (char) ('a' + (seed >>> 16) % 4);
        }
        return text;
    }

    static int editDistance(char[] a, char[] b) {
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = i + j;
                } else {
                    int replace = table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                    table[i][j] = Math.min(replace, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
                }
            }
        }
        return table[a.length][b.length];
    }

    static long countPartitions(int n) {
        ways = new long[n + 1];
        ways[0] = 1;
        for (int part = 1; part <= n; part++) {
            for (int sum = part; sum <= n; sum++) {
                ways[sum] = (ways[sum] + ways[sum - part]) % PRIME;
            }
        }
        return ways[n];
    }

    public static void main(String[] args) {
        int rounds = new Scanner(System.in).nextInt();
        table = new int[1001][1001];
        long total = 0;
        for (int round = 0; round < rounds; round++) {
            total += editDistance(makeText(1000, round), makeText(1000 - round % 7, -round - 1));
            total += countPartitions(2000 + round);
        }
        System.out.println(total);
    }
}
