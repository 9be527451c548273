; Which cycles get a safepoint poll.
; RUN: %mincc-opt -passes='function(insert-polls),require<safepoints>,function(keep-arrays-alive)' %s | FileCheck %s

@mincc_stack_limit = external thread_local global ptr

; The array stays alive through a use on the slow path.
; CHECK-LABEL: define {{.*}} @long_loop(
; CHECK: phi
; CHECK-NEXT: load volatile i32, ptr @mincc_stop_requested
; CHECK-NOT: asm
; CHECK: call void @mincc_safepoint()
; CHECK-NEXT: call void asm sideeffect "", "r"(ptr %array)
define void @long_loop(ptr %array, i64 %count) {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  store i32 0, ptr %element
  %next = add i64 %index, 1
  %again = icmp ne i64 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: define {{.*}} @short_loop(
; CHECK-NOT: @mincc_safepoint
define void @short_loop() {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %index, 1
  %again = icmp ne i64 %next, 100
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Calls would multiply the trip counts of short loops.
; CHECK-LABEL: define {{.*}} @short_loop_with_call(
; CHECK: call void @mincc_safepoint()
define void @short_loop_with_call() {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @short_loop()
  %next = add i64 %index, 1
  %again = icmp ne i64 %next, 100
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: define {{.*}} @irreducible(
; CHECK: call void @mincc_safepoint()
define void @irreducible(i1 %flag) {
entry:
  br i1 %flag, label %left, label %right
left:
  br label %right
right:
  br label %left
}

; CHECK-LABEL: define {{.*}} @stack_check(
; CHECK: call void @mincc_safepoint()
define ptr @stack_check() {
  %limit = load ptr, ptr @mincc_stack_limit
  ret ptr %limit
}

; The thread is already stopped.
; CHECK-LABEL: define {{.*}} @blocking(
; CHECK-NOT: call void @mincc_safepoint
define void @blocking() "mincc-blocking" {
entry:
  br label %loop
loop:
  br label %loop
}
