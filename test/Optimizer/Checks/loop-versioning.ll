; Which loops hoist-loop-checks versions. A guard behind `br i1 true` is accepted, and one behind
; `br i1 false` is abandoned. Each case after the first changes one property of that loop.
; RUN: %mincc-opt -passes=hoist-loop-checks %s | FileCheck %s

declare void @fail() noreturn nounwind
declare void @work()
declare void @unique() noduplicate

; The check leaves the loop, and stays in the clone.
; CHECK-LABEL: define {{.*}} @versioned(
; CHECK: br i1 true, label %guard,
; CHECK: br i1 {{.*}}, label %guard.checked
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
; CHECK: {{^}}loop.checked:
; CHECK: br i1 %ok.checked, label %latch.checked, label %fail
; CHECK: label %loop.checked, label %exit, !llvm.loop
define void @versioned(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The other successor returns, so the branch is not a check.
; CHECK-LABEL: define {{.*}} @not_a_check(
; CHECK-NOT: .checked
define void @not_a_check(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @work()
  ret void
exit:
  ret void
}

; The other successor loops forever instead of reaching `unreachable`.
; CHECK-LABEL: define {{.*}} @failure_never_reached(
; CHECK-NOT: .checked
define void @failure_never_reached(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  br label %spin
spin:
  br label %spin
exit:
  ret void
}

; The loop is not in LoopSimplify form.
; CHECK-LABEL: define {{.*}} @no_preheader(
; CHECK-NOT: .checked
define void @no_preheader(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br i1 %flag, label %loop, label %exit
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A value that leaves the loop through a phi comes from either version.
; CHECK-LABEL: define {{.*}} @lcssa(
; CHECK: br i1 true, label %guard,
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
; CHECK: %last = phi i32 [ %next, %latch ], [ %next.checked, %latch.checked ]
define void @lcssa(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  %last = phi i32 [ %next, %latch ]
  store i32 %last, ptr %p
  ret void
}

; The loop is not in LCSSA form.
; CHECK-LABEL: define {{.*}} @not_lcssa(
; CHECK-NOT: .checked
define void @not_lcssa(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  store i32 %next, ptr %p
  ret void
}

; A call on only some iterations does not prevent versioning.
; CHECK-LABEL: define {{.*}} @conditional_call(
; CHECK: br i1 true, label %guard,
define void @conditional_call(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  call void @work()
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A `noduplicate` call does.
; CHECK-LABEL: define {{.*}} @not_clonable(
; CHECK-NOT: .checked
define void @not_clonable(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  call void @unique()
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; So does a call on every iteration.
; CHECK-LABEL: define {{.*}} @call_on_every_iteration(
; CHECK-NOT: .checked
define void @call_on_every_iteration(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  call void @work()
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; Only an innermost loop is versioned.
; CHECK-LABEL: define {{.*}} @not_innermost(
; CHECK-NOT: .checked
define void @not_innermost(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %inner, label %fail
inner:
  br i1 %flag, label %inner, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The loop has `llvm.loop.disable_nonforced`.
; CHECK-LABEL: define {{.*}} @disabled(
; CHECK-NOT: .checked
define void @disabled(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The guard rules out an unlikely path, as it does for a class that is not initialised.
; CHECK-LABEL: define {{.*}} @unlikely_path_excluded(
; CHECK: br i1 true, label %guard,
; CHECK: {{^}}loop:
; CHECK: br i1 false, label %then, label %latch
define void @unlikely_path_excluded(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch, !prof !2
then:
  store i32 0, ptr %p
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The condition of the unlikely path varies, so its store could still run. The second check only
; outnumbers that test.
; CHECK-LABEL: define {{.*}} @unlikely_path_remains(
; CHECK: br i1 false, label %guard,
define void @unlikely_path_remains(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %passed, label %fail
passed:
  %varying = load volatile i1, ptr %p
  br i1 %varying, label %then, label %latch, !prof !2
then:
  store i32 0, ptr %p
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A check requires the unlikely value of the condition, so the guard would select the store.
; CHECK-LABEL: define {{.*}} @unlikely_path_selected(
; CHECK: br i1 false, label %guard,
define void @unlikely_path_selected(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %passed, label %fail
passed:
  br i1 %flag, label %then, label %latch, !prof !2
then:
  store i32 0, ptr %p
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; An `and` of two tests counts as two checks.
; CHECK-LABEL: define {{.*}} @both_tests_removed(
; CHECK: br i1 true, label %guard,
define void @both_tests_removed(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  %both = and i1 %ok, %flag
  br i1 %both, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; Removing only half of the checks does not pay for the clone.
; CHECK-LABEL: define {{.*}} @half_of_tests_removed(
; CHECK: br i1 false, label %guard,
define void @half_of_tests_removed(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  %varying = load volatile i1, ptr %p
  %both = and i1 %ok, %varying
  br i1 %both, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; An `or` that must be true is not split, since neither operand need be true.
; CHECK-LABEL: define {{.*}} @disjunction(
; CHECK: br i1 false, label %guard,
define void @disjunction(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  %either = or i1 %ok, %flag
  br i1 %either, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.disable_nonforced"}
!2 = !{!"branch_weights", i32 1, i32 2000}
