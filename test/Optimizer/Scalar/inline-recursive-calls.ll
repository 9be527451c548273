; Which functions are inlined into themselves. Each case after the first changes one property of
; that function. Running the pass twice changes nothing more.
; RUN: %mincc-opt -passes=inline-recursive-calls,inline-recursive-calls %s | FileCheck %s

declare void @other(i32)
declare void @use(ptr)

; Each of two calls becomes a test of the base case and two calls.
; CHECK-LABEL: define {{.*}} @inlined(
; CHECK: %done.i
; CHECK-COUNT-4: call void @inlined(
; CHECK-NOT: call
define void @inlined(i32 %n) {
entry:
  %done = icmp slt i32 %n, 2
  br i1 %done, label %exit, label %recurse
recurse:
  %half = lshr i32 %n, 1
  call void @inlined(i32 %half)
  %less = sub i32 %n, 1
  call void @inlined(i32 %less)
  br label %exit
exit:
  ret void
}

; There is only one self-recursive call.
; CHECK-LABEL: define {{.*}} @one_call(
; CHECK-NOT: %done.i
define void @one_call(i32 %n) {
entry:
  %done = icmp slt i32 %n, 2
  br i1 %done, label %exit, label %recurse
recurse:
  %half = lshr i32 %n, 1
  call void @one_call(i32 %half)
  %less = sub i32 %n, 1
  call void @other(i32 %less)
  br label %exit
exit:
  ret void
}

; The second use is an argument, not a callee.
; CHECK-LABEL: define {{.*}} @passed_as_argument(
; CHECK-NOT: %done.i
define void @passed_as_argument(i32 %n) {
entry:
  %done = icmp slt i32 %n, 2
  br i1 %done, label %exit, label %recurse
recurse:
  %half = lshr i32 %n, 1
  call void @passed_as_argument(i32 %half)
  %less = sub i32 %n, 1
  call void @use(ptr @passed_as_argument)
  br label %exit
exit:
  ret void
}

; The frame has a variable.
; CHECK-LABEL: define {{.*}} @with_alloca(
; CHECK-NOT: %done.i
define void @with_alloca(i32 %n) {
entry:
  %slot = alloca i32
  %done = icmp slt i32 %n, 2
  br i1 %done, label %exit, label %recurse
recurse:
  %half = lshr i32 %n, 1
  call void @with_alloca(i32 %half)
  %less = sub i32 %n, 1
  call void @with_alloca(i32 %less)
  br label %exit
exit:
  ret void
}

; Ten copies of 16 instructions are MaxAddedInstructions.
; CHECK-LABEL: define {{.*}} @largest(
; CHECK: %done.i
define void @largest(i32 %n) {
entry:
  %done = icmp slt i32 %n, 2
  br i1 %done, label %exit, label %recurse
recurse:
  %half = lshr i32 %n, 1
  call void @largest(i32 %half)
  %less = sub i32 %n, 1
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  call void @largest(i32 %less)
  br label %exit
exit:
  ret void
}

; One more instruction exceeds it.
; CHECK-LABEL: define {{.*}} @too_large(
; CHECK-NOT: %done.i
define void @too_large(i32 %n) {
entry:
  %done = icmp slt i32 %n, 2
  br i1 %done, label %exit, label %recurse
recurse:
  %half = lshr i32 %n, 1
  call void @too_large(i32 %half)
  %less = sub i32 %n, 1
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @too_large(i32 %less)
  call void @other(i32 %less)
  br label %exit
exit:
  ret void
}
