; A global is loaded again after a call that synchronises, although the callee never names it.
; RUN: %mincc-opt -passes='llvm-simplification<O3>' %s | FileCheck %s

@data = internal global i32 0
@is_ready = internal global i32 0

define void @publish(i32 %value) {
  store atomic i32 %value, ptr @data unordered, align 4
  store atomic i32 1, ptr @is_ready seq_cst, align 4
  ret void
}

define internal void @wait_until_ready() noinline {
entry:
  br label %loop
loop:
  %flag = load atomic i32, ptr @is_ready seq_cst, align 4
  fence syncscope("singlethread") acq_rel
  %again = icmp eq i32 %flag, 0
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: define {{.*}} @get_change(
; CHECK: call {{.*}} @wait_until_ready()
; CHECK-NEXT: load atomic i32, ptr @data
define i32 @get_change() {
  %before = load atomic i32, ptr @data unordered, align 4
  call void @wait_until_ready()
  %after = load atomic i32, ptr @data unordered, align 4
  %change = sub i32 %after, %before
  ret i32 %change
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"mincc.threads", i32 1}
