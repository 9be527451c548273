; A call from cold code counts as zero, even in a loop, and the C `main` runs once.
; RUN: %mincc-opt -passes=static-call-counts %s | FileCheck %s

@mincc.program = constant { ptr } { ptr @entry }

; CHECK: define i32 @main() #[[LOW:[0-9]+]] {
define i32 @main() {
  ret i32 0
}

define internal void @entry(i1 %flag) {
  call void @once_and_from_cold()
  br label %loop
loop:
  call void @cold(i1 %flag)
  call void @in_loop_and_from_cold()
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}

define internal void @cold(i1 %flag) noinline optnone {
  br label %loop
loop:
  call void @only_from_cold()
  call void @once_and_from_cold()
  call void @in_loop_and_from_cold()
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}

; CHECK: define internal void @only_from_cold() #[[LOW]] {
define internal void @only_from_cold() {
  ret void
}

; CHECK: define internal void @once_and_from_cold() #[[LOW]] {
define internal void @once_and_from_cold() {
  ret void
}

; CHECK: define internal void @in_loop_and_from_cold() {
define internal void @in_loop_and_from_cold() {
  ret void
}

; CHECK: attributes #[[LOW]] = { "mincc-low-call-count" }
