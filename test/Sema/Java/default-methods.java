// A class must override conflicting default methods, unless a subinterface or superclass does.
// RUN: %mincc -fsyntax-only -verify %s
interface Left { default void run() {} }
interface Right { default void run() {} }
interface Refined extends Left { default void run() {} }
class Base { public void run() {} }
class Conflicting implements Left, Right {}
// expected-error@-1 {{'Conflicting' inherits conflicting methods 'run()' from 'Left' and 'Right', and must override them}}
class Chosen implements Left, Right { public void run() { Left.super.run(); } }
class Nearer implements Left, Refined {}
class Inherited extends Base implements Left, Right {}
