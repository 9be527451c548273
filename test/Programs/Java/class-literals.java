// Every type has one class object, the primitive types and 'void' too.
// RUN: %run-configurations %s
class Main {
    public static void main(String[] args) {
        Class<Integer> number = int.class;
        Class<Void> nothing = void.class;
        for (Class<?> type : new Class<?>[] {number, nothing, Integer.class, int[].class})
            System.out.println(type + ", " + type.getSimpleName() + ", " + type.getTypeName() + ", "
                + type.isPrimitive() + " " + type.isArray() + " " + type.isInterface() + " "
                + type.isInstance(1) + ", " + type.getSuperclass());
        System.out.println((number == int.class) + " " + (number == Integer.class));

        Object boxed = 1, exception = new RuntimeException();
        System.out.println(boxed.getClass() + " " + new int[3].getClass().getName() + " "
            + exception.getClass().getSuperclass().getSimpleName());
        System.out.println((boxed.getClass() == Integer.class) + " " + Comparable.class + " "
            + Number.class.isInstance(boxed));
        System.out.println(String.class.isInstance(null) + " " + Runnable.class.getSuperclass());
    }
}
