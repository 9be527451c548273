; With threads, a barrier stores only to a clean card.
; RUN: %mincc-opt -passes='require<safepoints>,function(insert-write-barriers)' %s | FileCheck %s

; CHECK-LABEL: define {{.*}} @optimized(
; CHECK: %[[BYTE:.*]] = getelementptr i8, ptr @mincc_cards,
; CHECK-NEXT: %[[OLD:.*]] = load i8, ptr %[[BYTE]]
; CHECK-NEXT: %[[IS_CLEAN:.*]] = icmp eq i8 %[[OLD]], 0
; CHECK-NEXT: br i1 %[[IS_CLEAN]], label %[[MARK:.*]], label %[[DONE:[0-9]+]]
; CHECK: [[MARK]]:
; CHECK-NEXT: store i8 1, ptr %[[BYTE]]
; CHECK: [[DONE]]:
; CHECK-NEXT: store ptr %value, ptr %object
define void @optimized(ptr %object, ptr %value) {
  store ptr %value, ptr %object
  ret void
}

; CHECK-LABEL: define {{.*}} @unoptimized(
; CHECK-NOT: load
; CHECK: store i8 1,
define void @unoptimized(ptr %object, ptr %value) noinline optnone {
  store ptr %value, ptr %object
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"mincc.threads", i32 1}
