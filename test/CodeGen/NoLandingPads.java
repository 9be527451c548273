// A program without a try statement has no landing pads, even if it throws.
// RUN: %mincc -O0 -emit-llvm %s -o %t.ll
// RUN: opt -passes=verify -disable-output %t.ll
// RUN: FileCheck %s --implicit-check-not=invoke --implicit-check-not=landingpad < %t.ll
public class NoLandingPads {
  public static void main(String[] args) {
    // CHECK: call void @mincc_throw
    if (args.length > 0)
      throw new IllegalArgumentException(args[0]);
  }
}
