; The two halves of each level, as mincc runs them. Every level lowers for the collector.
; RUN: %mincc-opt -passes='whole-program<O0>,finishing<O0>' %s | FileCheck %s --check-prefixes=CHECK,O0
; RUN: %mincc-opt -passes='whole-program<O1>,finishing<O1>' %s | FileCheck %s --check-prefixes=CHECK,OPT
; RUN: %mincc-opt -passes='whole-program<O2>,finishing<O2>' %s | FileCheck %s --check-prefixes=CHECK,OPT
; RUN: %mincc-opt -passes='whole-program<O3>,finishing<O3>' %s | FileCheck %s --check-prefixes=CHECK,OPT

@vtable = external constant ptr

declare ptr @mincc_new_object(i64, i32, ptr)

; CHECK-LABEL: define void @append(
; O0-NOT: @mincc_heap_cursor
; O0: call ptr @create()
; OPT: load ptr, ptr @mincc_heap_cursor
; CHECK: ptr @mincc_cards
define void @append(ptr %last) {
  %node = call ptr @create()
  store ptr %node, ptr %last
  ret void
}

; OPT-NOT: @create
define internal ptr @create() {
  %node = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  ret ptr %node
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"mincc.heap", i32 1}
