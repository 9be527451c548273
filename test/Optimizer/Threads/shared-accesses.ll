; RUN: %mincc-opt -passes=lower-shared-accesses %s | FileCheck %s

declare void @mincc.freeze(ptr)

; CHECK-LABEL: define {{.*}} @relaxed(
; CHECK-NEXT: %value = load i32, ptr %object
; CHECK-NEXT: store i32 %value, ptr %object
; CHECK-NEXT: store ptr null, ptr %field
; CHECK-NEXT: store atomic ptr %object, ptr %field release
; CHECK-NEXT: ret
define void @relaxed(ptr %object, ptr %field) {
  %value = load atomic i32, ptr %object unordered, align 4
  store atomic i32 %value, ptr %object unordered, align 4
  call void @mincc.freeze(ptr %object)
  store atomic ptr null, ptr %field unordered, align 8
  store atomic ptr %object, ptr %field unordered, align 8
  fence syncscope("singlethread") acq_rel
  ret void
}

; CHECK-LABEL: define {{.*}} @unchanged(
; CHECK-NEXT: load atomic i32, ptr %field seq_cst
; CHECK-NEXT: store atomic i32 %value, ptr %field seq_cst
; CHECK-NEXT: fence seq_cst
define void @unchanged(ptr %field) {
  %value = load atomic i32, ptr %field seq_cst, align 4
  store atomic i32 %value, ptr %field seq_cst, align 4
  fence seq_cst
  ret void
}
