; Which comparisons are pinned before a safepoint. Each case after the first changes one property of
; that function.
; RUN: %mincc-opt -passes='require<safepoints>,function(compare-references-early)' %s | FileCheck %s

declare void @collect()
declare void @leaf() "gc-leaf-function"
declare void @use(ptr) "gc-leaf-function"

; Only the result is live during the call.
; CHECK-LABEL: define {{.*}} @pinned(
; CHECK: %head = load
; CHECK-NEXT: icmp eq ptr %head, null
; CHECK: %[[PINNED:.*]] = call i32 asm sideeffect "", "=r,0"
; CHECK-NEXT: %[[RESULT:.*]] = icmp ne i32 %[[PINNED]], 0
; CHECK-NEXT: @collect()
; CHECK-NEXT: ret i1 %[[RESULT]]
define i1 @pinned(ptr %queue) {
entry:
  %head = load ptr, ptr %queue
  call void @collect()
  %result = icmp eq ptr %head, null
  ret i1 %result
}

; The call cannot collect.
; CHECK-LABEL: define {{.*}} @no_safepoint(
; CHECK-NOT: asm
define i1 @no_safepoint(ptr %queue) {
entry:
  %head = load ptr, ptr %queue
  call void @leaf()
  %result = icmp eq ptr %head, null
  ret i1 %result
}

; The reference is used later anyway.
; CHECK-LABEL: define {{.*}} @still_live(
; CHECK-NOT: asm
define i1 @still_live(ptr %queue) {
entry:
  %head = load ptr, ptr %queue
  call void @collect()
  %result = icmp eq ptr %head, null
  %wide = zext i1 %result to i32
  call void @use(ptr %head)
  ret i1 false
}

; The comparison is not for equality.
; CHECK-LABEL: define {{.*}} @ordered(
; CHECK-NOT: asm
define i1 @ordered(ptr %queue) {
entry:
  %head = load ptr, ptr %queue
  call void @collect()
  %result = icmp ugt ptr %head, null
  ret i1 %result
}

; The operands are not pointers.
; CHECK-LABEL: define {{.*}} @integers(
; CHECK-NOT: asm
define i1 @integers(ptr %queue) {
entry:
  %head = load i64, ptr %queue
  call void @collect()
  %result = icmp eq i64 %head, 0
  ret i1 %result
}

; The operand is a vtable pointer.
; CHECK-LABEL: define {{.*}} @vtable_pointer(
; CHECK-NOT: asm
define i1 @vtable_pointer(ptr %queue) {
entry:
  %head = load ptr, ptr %queue, !tbaa !0
  call void @collect()
  %result = icmp eq ptr %head, null
  ret i1 %result
}

; The operand is a derived pointer.
; CHECK-LABEL: define {{.*}} @derived_pointer(
; CHECK-NOT: asm
define i1 @derived_pointer(ptr %queue) {
entry:
  %head = getelementptr i8, ptr %queue, i64 8
  call void @collect()
  %result = icmp eq ptr %head, null
  ret i1 %result
}

; C holds no references.
; CHECK-LABEL: define {{.*}} @imported_c(
; CHECK-NOT: asm
define i1 @imported_c(ptr %queue) "gc-leaf-function" {
entry:
  %head = load ptr, ptr %queue
  call void @collect()
  %result = icmp eq ptr %head, null
  ret i1 %result
}

; The operand, the comparison and its use are adjacent, after the safepoint.
; CHECK-LABEL: define {{.*}} @adjacent(
; CHECK-NOT: asm
define i1 @adjacent(ptr %queue) {
entry:
  call void @collect()
  %head = load ptr, ptr %queue
  %result = icmp eq ptr %head, null
  ret i1 %result
}

; The operand and the use are in a loop without safepoints.
; CHECK-LABEL: define {{.*}} @loop_without_safepoint(
; CHECK-NOT: asm
define i1 @loop_without_safepoint(ptr %queue, i1 %flag) {
entry:
  call void @collect()
  br label %loop
loop:
  %head = load ptr, ptr %queue
  br i1 %flag, label %latch, label %latch
latch:
  %result = icmp eq ptr %head, null
  br i1 %result, label %exit, label %loop
exit:
  ret i1 true
}

!mincc.accesses = !{!3}

!0 = !{!1, !1, i64 0}
!1 = !{!"vtable pointer", !2, i64 0}
!2 = !{!"mincc"}
!3 = !{!1, !"vtable"}
