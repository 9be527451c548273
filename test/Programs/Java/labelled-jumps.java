// 'break' exits the labelled statement, and 'continue' jumps to that loop's update or condition.
// RUN: %run-configurations %s
import java.util.List;

class Main {
    public static void main(String[] args) {
        rows:
        for (int i = 0, total = 0; ; i++, System.out.println("step " + total)) {
            for (int j : List.of(0, 1, 2, 3)) {
                if (j > i) continue rows;
                if (i == 3) break rows;
                total += j;
            }
        }

        int n = 0;
        first: second: do {
            switch (++n) { case 1: continue second; case 2: break; case 4: break first; }
            System.out.println("pass " + n);
        } while (n < 9);
        do { if (++n > 0) continue; n = -100; } while (false);

        block: {
            inner: if (n == 5) { if (args.length == 0) break inner; n = 0; }
            System.out.println("inside " + n);
            if (n > 0) break block;
            System.out.println("skipped");
        }

        cleanup:
        for (int i = 0; i < 3; i++) {
            try {
                while (true) try { if (i == 0) continue cleanup; break cleanup; }
                             finally { System.out.println("inner " + i); }
            } finally { System.out.println("outer " + i); }
        }
    }
}
