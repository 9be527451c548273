// The attributes and metadata in the IR are true.
//
// The stack limit changes while an overflow is reported.
// RUN: %mincc -emit-llvm %s -o - | FileCheck %s --check-prefix=LIMIT \
// RUN:   --implicit-check-not='@mincc_stack_limit{{.*}}invariant'
// LIMIT: load ptr, ptr @mincc_stack_limit
//
// The allocator is declared to write no existing object, so the handlers that it calls when memory
// runs out have no static state.
// RUN: %mincc -O0 -emit-llvm %s -o %t.ll
// RUN: llvm-extract -S %t.ll -o - --rfunc='throwOutOfMemory|throwStackOverflow|(Error|Throwable)\.init|fillIn|getTrace' | \
// RUN:   FileCheck %s --check-prefix=HANDLER --implicit-check-not=', ptr @{{java|usable|mincc\.}}'
// HANDLER: define {{.*}}@mincc.Machine.getTrace
class Attributes {
  static int count(int n) { return n < 2 ? n : count(n - 1) + count(n - 2); }

  public static void main(String[] args) { System.out.println(count(args.length)); }
}
