// `I.super` selects only methods, and none that another supertype overrides.
// RUN: %mincc -fsyntax-only -verify %s
interface Shape { int SIDES = 0; default void draw() {} default void move() {} }
interface Filled extends Shape { default void draw() {} }
interface Outlined extends Shape {}
class Square implements Filled, Outlined {
    int sides = Outlined.super.SIDES;
    // expected-error@-1 {{only a method can be accessed through 'super' of a superinterface}}
    public void draw() {
        Filled.super.draw();
        Outlined.super.move();
        Outlined.super.draw();
        // expected-error@-1 {{'draw()' is overridden in 'Filled', so it cannot be called through 'super'}}
    }
}
