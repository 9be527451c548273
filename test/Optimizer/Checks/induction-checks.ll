; The checks of induction variables that hoist-loop-checks can prove. A guard behind `br i1 true` is
; accepted, and one behind `br i1 false` is abandoned. Each case after the first changes one
; property of that loop.
; RUN: %mincc-opt -passes=hoist-loop-checks %s | FileCheck %s

declare void @fail() noreturn nounwind

; The guard compares the first and the last index with the length.
; CHECK-LABEL: define {{.*}} @bounds_check(
; CHECK: br i1 true, label %guard,
; CHECK-COUNT-2: icmp {{u[lg]t}} i64
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
define void @bounds_check(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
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

; The index is an affine function of the induction variable.
; CHECK-LABEL: define {{.*}} @affine_index(
; CHECK: br i1 true, label %guard,
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
define void @affine_index(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %index = mul i32 %i, %k
  %ok = icmp ult i32 %index, %length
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

; The start of the index has a division, which SCEVExpander must not speculate.
; CHECK-LABEL: define {{.*}} @start_unsafe_to_expand(
; CHECK: br i1 false, label %guard,
define void @start_unsafe_to_expand(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  %quotient = udiv i32 %n, %k
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %index = add i32 %i, %quotient
  %ok = icmp ult i32 %index, %length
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

; So has its step.
; CHECK-LABEL: define {{.*}} @step_unsafe_to_expand(
; CHECK: br i1 false, label %guard,
define void @step_unsafe_to_expand(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  %quotient = udiv i32 %n, %k
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %index = mul i32 %i, %quotient
  %ok = icmp ult i32 %index, %length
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

; The index is not affine.
; CHECK-LABEL: define {{.*}} @quadratic_index(
; CHECK: br i1 false, label %guard,
define void @quadratic_index(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %index = mul i32 %i, %i
  %ok = icmp ult i32 %index, %length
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

; The induction variable has neither 32 nor 64 bits.
; CHECK-LABEL: define {{.*}} @narrow_index(
; CHECK: br i1 false, label %guard,
define void @narrow_index(i16 %length, i16 %n, i16 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i16 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i16 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i16 %i, 1
  %more = icmp slt i16 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The bound is not invariant.
; CHECK-LABEL: define {{.*}} @varying_bound(
; CHECK: br i1 false, label %guard,
define void @varying_bound(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %bound = load volatile i32, ptr %p
  %ok = icmp ult i32 %i, %bound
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

; Both operands are induction variables.
; CHECK-LABEL: define {{.*}} @two_induction_variables(
; CHECK: br i1 false, label %guard,
define void @two_induction_variables(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %bound = sub i32 %length, %i
  %ok = icmp ult i32 %i, %bound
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

; `!=` is what IndVarSimplify makes of a bounds check.
; CHECK-LABEL: define {{.*}} @inequality(
; CHECK: br i1 true, label %guard,
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
define void @inequality(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ne i32 %i, %length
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

; Equality at both ends says nothing of the iterations between.
; CHECK-LABEL: define {{.*}} @equality(
; CHECK: br i1 false, label %guard,
define void @equality(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp eq i32 %i, %length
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

; The backedge-taken count is unknown, since the bound of the exit test varies.
; CHECK-LABEL: define {{.*}} @varying_exit_bound(
; CHECK: br i1 false, label %guard,
define void @varying_exit_bound(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %end = load volatile i32, ptr %p
  %more = icmp slt i32 %next, %end
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The count is unknown, since the step is not a constant.
; CHECK-LABEL: define {{.*}} @variable_step(
; CHECK: br i1 false, label %guard,
define void @variable_step(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, %k
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The step is the largest that has 31 bits.
; CHECK-LABEL: define {{.*}} @largest_step(
; CHECK: br i1 true, label %guard,
define void @largest_step(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1073741823
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The step exceeds it.
; CHECK-LABEL: define {{.*}} @step_too_large(
; CHECK: br i1 false, label %guard,
define void @step_too_large(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1073741824
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The count is unknown, since the induction variable moves away from its bound.
; CHECK-LABEL: define {{.*}} @wrong_direction(
; CHECK: br i1 false, label %guard,
define void @wrong_direction(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp sgt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A step of 1 reaches the bound of `!=`.
; CHECK-LABEL: define {{.*}} @unit_step_to_equality(
; CHECK: br i1 true, label %guard,
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
define void @unit_step_to_equality(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A step of 2 may miss it.
; CHECK-LABEL: define {{.*}} @larger_step_to_equality(
; CHECK: br i1 false, label %guard,
define void @larger_step_to_equality(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The count is unknown, since some iterations skip the exit test.
; CHECK-LABEL: define {{.*}} @exit_skipped(
; CHECK: br i1 false, label %guard,
define void @exit_skipped(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %backedge ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %flag, label %test, label %backedge
test:
  br i1 %more, label %backedge, label %exit
backedge:
  br label %loop
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; ScalarEvolution cannot count `<=`, which may wrap, so the guard supplies the count.
; CHECK-LABEL: define {{.*}} @exit_test_rewritten(
; CHECK: br i1 true, label %guard,
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
; CHECK: %[[MORE:[0-9]+]] = icmp ne i64
; CHECK-NEXT: br i1 %[[MORE]], label %loop, label %exit
define void @exit_test_rewritten(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp sle i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; An exit test with a second condition is not replaced.
; CHECK-LABEL: define {{.*}} @compound_exit_test_kept(
; CHECK: br i1 true, label %guard,
; CHECK: br i1 %both, label %loop, label %exit
define void @compound_exit_test_kept(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ult i32 %i, %length
  br i1 %ok, label %latch, label %fail
latch:
  %next = add i32 %i, 1
  %more = icmp sle i32 %next, %n
  %other = load volatile i1, ptr %p
  %both = and i1 %more, %other
  br i1 %both, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; `if (i > k) a[i - 1]`: the guard covers only the iterations that run the check.
; CHECK-LABEL: define {{.*}} @conditional_check(
; CHECK: br i1 true, label %guard,
; CHECK: @llvm.smax.i64
; CHECK: {{^}}loop:
; CHECK: br i1 true, label %latch, label %fail
define void @conditional_check(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %position = mul i32 %i, 1
  %is.inner = icmp sgt i32 %position, %k
  br i1 %is.inner, label %then, label %latch
then:
  %index = sub i32 %i, 1
  %ok = icmp ult i32 %index, %length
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

; Other iterations use the same comparison, so only the branch is folded.
; CHECK-LABEL: define {{.*}} @conditional_check_shares_comparison(
; CHECK: br i1 true, label %guard,
; CHECK: br i1 true, label %latch, label %fail
; CHECK-NOT: .checked
; CHECK: store i1 %ok, ptr %p
define void @conditional_check_shares_comparison(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %position = mul i32 %i, 1
  %is.inner = icmp sgt i32 %position, %k
  %index = sub i32 %i, 1
  %ok = icmp ult i32 %index, %length
  br i1 %is.inner, label %then, label %latch
then:
  br i1 %ok, label %latch, label %fail
latch:
  store i1 %ok, ptr %p
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The condition has a different step, so it does not bound the index.
; CHECK-LABEL: define {{.*}} @conditional_check_other_step(
; CHECK: br i1 false, label %guard,
define void @conditional_check_other_step(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %position = mul i32 %i, 2
  %is.inner = icmp sgt i32 %position, %k
  br i1 %is.inner, label %then, label %latch
then:
  %index = sub i32 %i, 1
  %ok = icmp ult i32 %index, %length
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

; The steps are equal but not constant, so the direction of the index is unknown.
; CHECK-LABEL: define {{.*}} @conditional_check_variable_step(
; CHECK: br i1 false, label %guard,
define void @conditional_check_variable_step(i32 %length, i32 %n, i32 %k, ptr %p, i1 %flag) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %position = mul i32 %i, %k
  %is.inner = icmp sgt i32 %position, %k
  br i1 %is.inner, label %then, label %latch
then:
  %index = sub i32 %position, 1
  %ok = icmp ult i32 %index, %length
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
