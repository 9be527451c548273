import java.util.*;

/** Four tellers transfer money between accounts, each of which is guarded by its monitor. */
public class Bank {
    static class Account {
        final int id;
        private long balance = 1_000_000_000;

        Account(int id) { this.id = id; }

        synchronized void deposit(long amount) { balance += amount; }

        synchronized void withdraw(long amount) {
            if (amount > balance)
                throw new IllegalStateException("account " + id + " is overdrawn");
            balance -= amount;
        }

        synchronized long getBalance() { return balance; }
    }

    /** Locks the account with the lower id first, which prevents deadlock. */
    static void transfer(Account from, Account to, long amount) {
        synchronized (from.id < to.id ? from : to) {
            synchronized (from.id < to.id ? to : from) {
                from.withdraw(amount);
                to.deposit(amount);
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int transferCount = new Scanner(System.in).nextInt();
        Account[] accounts = new Account[1000];
        Arrays.setAll(accounts, Account::new);

        List<Thread> tellers = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            tellers.add(new Thread(() -> {
                for (int i = 0; i < transferCount; i++)
                    transfer(accounts[random.nextInt(accounts.length)],
                             accounts[random.nextInt(accounts.length)], random.nextInt(100));
            }));
        }
        tellers.forEach(Thread::start);
        for (Thread teller : tellers)
            teller.join();
        System.out.println(
            Arrays.stream(accounts).mapToLong(Account::getBalance).summaryStatistics());
    }
}
