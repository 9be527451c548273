import java.util.Scanner;

/** Simulates customers who go from one counter's queue to another, with an object for each event. */
public class Events {
    static final int COUNTERS = 200;
    static final int[] waiting = new int[COUNTERS];
    static Event agenda;
    static long served, longest;
    static int seed = 7;

    static int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    /** Events are also the nodes of a skew heap. */
    abstract static class Event {
        long time;
        int counter;
        Event left, right;

        abstract void happen();

        void schedule(long when, int where) {
            time = when;
            counter = where;
            agenda = meld(agenda, this);
        }
    }

    static Event meld(Event a, Event b) {
        if (a == null) return b;
        if (b == null) return a;
        if (b.time < a.time) return meld(b, a);
        Event melded = meld(a.right, b);
        a.right = a.left;
        a.left = melded;
        return a;
    }

    static class Arrival extends Event {
        void happen() {
            longest = Math.max(longest, waiting[counter]);
            if (waiting[counter]++ == 0)
                new Service().schedule(time + 1, counter);
        }
    }

    static class Service extends Event {
        void happen() { new Departure().schedule(time + random(100), counter); }
    }

    static class Departure extends Event {
        void happen() {
            served++;
            if (--waiting[counter] > 0)
                new Service().schedule(time + 1, counter);
            int delay = random(50);
            new Arrival().schedule(time + delay, random(COUNTERS));
        }
    }

    public static void main(String[] args) {
        int count = new Scanner(System.in).nextInt();
        for (int i = 0; i < 2 * COUNTERS; i++)
            new Arrival().schedule(i, i / 2);
        while (served < count) {
            Event next = agenda;
            agenda = meld(next.left, next.right);
            next.happen();
        }
        System.out.println(agenda.time + " " + longest);
    }
}
