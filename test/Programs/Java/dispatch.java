// Instance methods dispatch on the run-time class. Static and private methods and fields do not.
// RUN: %run-configurations %s
class Main {
    static class Animal {
        String name = "animal";
        static String kingdom() { return "Animal.kingdom"; }
        private String secret() { return "Animal.secret"; }
        String reveal() { return secret(); }
        String sound() { return "..."; }
        Animal self() { return this; }
    }

    static class Dog extends Animal {
        String name = "dog";
        static String kingdom() { return "Dog.kingdom"; }
        String secret() { return "Dog.secret"; }
        String sound() { return "woof" + super.sound(); }
        Dog self() { return this; }
    }

    static class Quiet extends Dog {}

    static class Puppy extends Quiet {
        String sound() { return "yip " + super.sound() + " " + ((Animal) this).name; }
        Puppy self() { return this; }
    }

    abstract static class Mute extends Dog { abstract String sound(); }

    public static void main(String[] args) {
        Animal mute = new Mute() { String sound() { return "hush"; } };
        for (Animal a : new Animal[] {new Animal(), new Quiet(), new Puppy(), mute})
            System.out.println(a.self().sound() + " " + a.name + " " + a.kingdom() + " "
                    + a.reveal() + " " + (a instanceof Quiet) + " " + a.getClass().getName());
    }
}
