// An annotation specifies one constant of the right type for each element.
// RUN: %mincc -fsyntax-only -verify %s
enum Level { LOW, HIGH }
@interface Tag { String value(); }
@interface Task { int cost(); Level level() default Level.LOW; Tag[] tags() default {}; }
@interface Wrong {
    int fine() default 'a';
    int text() default "a";
    // expected-error@-1 {{value has type 'String', but the annotation element has type 'int'}}
    Object anything();
    // expected-error@-1 {{an annotation element cannot have type 'Object'}}
    int takes(int n);
    // expected-error@-1 {{an annotation element must be abstract, without parameters, type parameters or 'throws'}}
    int hashCode();
    // expected-error@-1 {{annotation element 'hashCode' would override a method of every annotation}}
    Class<Tag> annotationType(); // expected-error {{'annotationType' would override a method}}
    Wrong itself();
    // expected-error@-1 {{cyclic annotation 'Wrong' contains itself through its element 'itself'}}
}
class Uses {
    static int changing;
    @Task(cost = 1 + 2, level = Level.HIGH, tags = {@Tag("a"), @Tag("b" + 1)}) int fine;
    @Task(cost = 1, tags = @Tag("alone")) int single;
    @Task int missing; // expected-error {{annotation is missing a value for element 'cost'}}
    @Task(cost = changing) int variable;
    // expected-error@-1 {{an annotation element value must be a constant expression or a class literal}}
    @Task(cost = 1, price = 2) int unknown;
    // expected-error@-1 {{type 'Task' has no member named 'price'}}
    @Task(cost = 1, cost = 2) int twice;
    // expected-error@-1 {{duplicate field 'cost' in record aggregate}}
    // expected-note@-2 {{previous occurrence is here}}
    @Task(cost = 1, tags = @Tag(1)) int nested;
    // expected-error@-1 {{value has type 'int', but the annotation element has type 'String'}}
    @Tag("a") @Tag("b") int repeated; // expected-error {{'Tag' is repeated, but is not '@Repeatable'}}
    @Tag(null) int absent; // expected-error {{an annotation element value must be a constant expression or a class literal}}
    @Task(cost = 1, level = (Level.LOW)) int parenthesized;
    @SafeVarargs final <T> void safe(T... values) {}
    @SafeVarargs <T> void overridable(T... values) {}
    // expected-error@-1 {{'@SafeVarargs' requires a variable-arity constructor, or a variable-arity method that is 'static', 'final' or 'private'}}
}
