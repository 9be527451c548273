; The overflow checks that hoist-loop-checks can prove. A guard behind `br i1 false` is abandoned.
; Each case after the first changes one property of that loop.
; RUN: %mincc-opt -passes=hoist-loop-checks %s | FileCheck %s

declare void @fail() noreturn nounwind

; Operands that fit in 32 bits cannot overflow 64.
; CHECK-LABEL: define {{.*}} @affine_operands(
; CHECK: br i1 true, label %guard,
; CHECK: %[[BIASED:.*]] = add i64 %k, 2147483648
; CHECK: %[[FROZEN:.*]] = freeze i64 %[[BIASED]]
; CHECK-NEXT: icmp ule i64 %[[FROZEN]], 4294967295
; CHECK: {{^}}loop:
; CHECK: mul nsw i64 %i, %k
; CHECK: br i1 false, label %fail, label %latch
; CHECK: {{^}}loop.checked:
; CHECK: @llvm.smul.with.overflow
define void @affine_operands(i64 %n, i64 %k, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %i, i64 %k)
  %overflows = extractvalue { i64, i1 } %pair, 1
  br i1 %overflows, label %fail, label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; An operand is neither affine nor invariant.
; CHECK-LABEL: define {{.*}} @varying_operand(
; CHECK: br i1 false, label %guard,
define void @varying_operand(i64 %n, i64 %k, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %factor = load volatile i64, ptr %p
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %i, i64 %factor)
  %overflows = extractvalue { i64, i1 } %pair, 1
  br i1 %overflows, label %fail, label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The operation is unsigned.
; CHECK-LABEL: define {{.*}} @unsigned(
; CHECK: br i1 false, label %guard,
define void @unsigned(i64 %n, i64 %k, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %pair = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %i, i64 %k)
  %overflows = extractvalue { i64, i1 } %pair, 1
  br i1 %overflows, label %fail, label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The operation has 32 bits.
; CHECK-LABEL: define {{.*}} @narrow(
; CHECK: br i1 false, label %guard,
define void @narrow(i32 %n, i32 %k, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %pair = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %i, i32 %k)
  %overflows = extractvalue { i32, i1 } %pair, 1
  br i1 %overflows, label %fail, label %latch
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

; The backedge-taken count is unknown.
; CHECK-LABEL: define {{.*}} @unknown_count(
; CHECK: br i1 false, label %guard,
define void @unknown_count(i64 %n, i64 %k, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %i, i64 %k)
  %overflows = extractvalue { i64, i1 } %pair, 1
  br i1 %overflows, label %fail, label %latch
latch:
  %next = add i64 %i, %k
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The check fails unless the operation overflows.
; CHECK-LABEL: define {{.*}} @overflow_required(
; CHECK: br i1 false, label %guard,
define void @overflow_required(i64 %n, i64 %k, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %i, i64 %k)
  %overflows = extractvalue { i64, i1 } %pair, 1
  br i1 %overflows, label %latch, label %fail
latch:
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}
