/** Allocates 10 GB in arrays of 1,000 bytes, of which the latest 10 MB stay alive. */
public class Garbage {
    public static void main(String[] args) {
        int[][] live = new int[10_000][];
        long total = 0;
        for (int i = 0; i < 10_000_000; i++) {
            int slot = i % live.length;
            if (live[slot] != null) {
                total += live[slot][slot % 250];
            }
            live[slot] = new int[250];
            live[slot][slot % 250] = i;
        }
        System.out.println(total);
    }
}
