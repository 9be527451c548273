import java.util.*;
import java.util.concurrent.*;

/** Sorts arrays with fork/join tasks, which also count the inversions. */
public class MergeSort {
    static final int SEQUENTIAL_THRESHOLD = 32;

    static class SortTask extends RecursiveTask<Long> {
        private final int[] values;
        private final int from, to;

        SortTask(int[] values, int from, int to) {
            this.values = values;
            this.from = from;
            this.to = to;
        }

        @Override
        protected Long compute() {
            if (to - from <= SEQUENTIAL_THRESHOLD)
                return sortByInsertion();
            int middle = (from + to) >>> 1;
            SortTask left = new SortTask(values, from, middle);
            left.fork();
            long inversionCount = new SortTask(values, middle, to).compute() + left.join();
            return inversionCount + mergeHalves(middle);
        }

        private long sortByInsertion() {
            long inversionCount = 0;
            for (int i = from + 1; i < to; i++) {
                int value = values[i], j = i;
                for (; j > from && values[j - 1] > value; j--)
                    values[j] = values[j - 1];
                values[j] = value;
                inversionCount += i - j;
            }
            return inversionCount;
        }

        private long mergeHalves(int middle) {
            int[] left = Arrays.copyOfRange(values, from, middle);
            long inversionCount = 0;
            for (int i = 0, j = middle, k = from; i < left.length; k++) {
                if (j == to || left[i] <= values[j]) {
                    values[k] = left[i++];
                } else {
                    values[k] = values[j++];
                    inversionCount += left.length - i;
                }
            }
            return inversionCount;
        }
    }

    public static void main(String[] args) {
        int arrayCount = new Scanner(System.in).nextInt();
        Random random = new Random(5);
        ForkJoinPool pool = new ForkJoinPool();
        for (int i = 0; i < arrayCount; i++) {
            int[] values = random.ints(1_000_000).toArray();
            long inversionCount = pool.invoke(new SortTask(values, 0, values.length));
            System.out.println(inversionCount + " " + Arrays.hashCode(values));
        }
    }
}
