// A store into an array is checked only if the program allocates an array of a proper subtype.
// RUN: %mincc -O0 -emit-llvm %s -o - | FileCheck %s
public class ArrayStoreChecks {
  static class Animal {}
  static class Cat extends Animal {}
  static class Plant {}
  static class Tree extends Plant {}

  // CHECK-LABEL: define {{.*}}storeAnimal
  // CHECK:       call {{.*}}@mincc_can_store
  static void storeAnimal(Animal[] array, Animal value) { array[0] = value; }

  // CHECK-LABEL: define {{.*}}storePlant
  // CHECK-NOT:   @mincc_can_store
  // CHECK:       {{^[}]}}
  static void storePlant(Plant[] array, Plant value) { array[0] = value; }

  public static void main(String[] args) {
    storeAnimal(new Cat[1], new Cat());
    storePlant(new Plant[1], new Tree());
  }
}
