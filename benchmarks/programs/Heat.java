import java.util.*;
import java.util.concurrent.*;

/** Simulates heat diffusion. Each thread has a band of rows, and a barrier ends each step. */
public class Heat {
    static final int SIZE = 256;
    static double[][] current = new double[SIZE][SIZE], next = new double[SIZE][SIZE];

    static void updateRows(int from, int to) {
        for (int row = from; row < to; row++)
            for (int column = 1; column < SIZE - 1; column++)
                next[row][column] = 0.25 * (current[row - 1][column] + current[row + 1][column] +
                                            current[row][column - 1] + current[row][column + 1]);
    }

    static void swapGrids() {
        double[][] previous = current;
        current = next;
        next = previous;
    }

    public static void main(String[] args) throws InterruptedException {
        int stepCount = new Scanner(System.in).nextInt();
        for (int row = 0; row < SIZE; row++) {
            Arrays.fill(current[row], row == 0 ? 100 : 20);
            next[row] = current[row].clone();
        }

        Thread[] threads = new Thread[Runtime.getRuntime().availableProcessors()];
        CyclicBarrier barrier = new CyclicBarrier(threads.length, Heat::swapGrids);
        for (int i = 0; i < threads.length; i++) {
            int from = 1 + (SIZE - 2) * i / threads.length,
                to = 1 + (SIZE - 2) * (i + 1) / threads.length;
            threads[i] = new Thread(() -> {
                try {
                    for (int step = 0; step < stepCount; step++) {
                        updateRows(from, to);
                        barrier.await();
                    }
                } catch (InterruptedException | BrokenBarrierException e) {
                    throw new IllegalStateException(e);
                }
            });
            threads[i].start();
        }
        for (Thread thread : threads)
            thread.join();
        System.out.println(current[SIZE / 2][SIZE / 2]);
    }
}
