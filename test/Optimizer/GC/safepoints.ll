; Which calls are safepoints, as shown by the write barrier of a store to a new object after the
; call. Without `require<safepoints>`, every call is one.
; RUN: %mincc-opt -passes='require<safepoints>,function(insert-write-barriers)' %s | FileCheck %s
; RUN: %mincc-opt -passes=insert-write-barriers %s | FileCheck %s --check-prefix=CONSERVATIVE
; CONSERVATIVE-LABEL: define void @callees_do_not_collect(
; CONSERVATIVE: ptr @mincc_cards
; CONSERVATIVE-LABEL: define void @transitive_callee_collects(

@vtable = external constant ptr
@global = external global ptr

declare ptr @mincc_new_object(i64, i32, ptr)
declare ptr @mincc_new_array(i64, i32, ptr, i32)
declare void @collect()
declare void @leaf() "gc-leaf-function"
declare void @terminate() noreturn nounwind
declare void @throw() noreturn

define void @calls_leaf() {
  call void @leaf()
  ret void
}

define void @calls_indirectly_collecting() {
  call void @calls_collect()
  ret void
}

define void @calls_collect() {
  call void @collect()
  ret void
}

; No callee collects.
; CHECK-LABEL: define {{.*}} @callees_do_not_collect(
; CHECK-NOT: @mincc_cards
define void @callees_do_not_collect(ptr %value, ptr %callee) {
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void @calls_leaf()
  store ptr %value, ptr %object
  ret void
}

; A callee of a callee does.
; CHECK-LABEL: define {{.*}} @transitive_callee_collects(
; CHECK: ptr @mincc_cards
define void @transitive_callee_collects(ptr %value, ptr %callee) {
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void @calls_indirectly_collecting()
  store ptr %value, ptr %object
  ret void
}

; An indirect call may.
; CHECK-LABEL: define {{.*}} @indirect_call(
; CHECK: ptr @mincc_cards
define void @indirect_call(ptr %value, ptr %callee) {
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void %callee()
  store ptr %value, ptr %object
  ret void
}

; An intrinsic does not.
; CHECK-LABEL: define {{.*}} @intrinsic(
; CHECK-NOT: @mincc_cards
define void @intrinsic(ptr %value, ptr %callee) {
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void @llvm.sideeffect()
  store ptr %value, ptr %object
  ret void
}

; Nor does inline assembly.
; CHECK-LABEL: define {{.*}} @inline_assembly(
; CHECK-NOT: @mincc_cards
define void @inline_assembly(ptr %value, ptr %callee) {
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void asm sideeffect "", ""()
  store ptr %value, ptr %object
  ret void
}

; No compiled code runs after a call that neither returns nor throws.
; CHECK-LABEL: define {{.*}} @terminates(
; CHECK-NOT: @mincc_cards
define void @terminates(ptr %value, ptr %callee) {
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void @terminate()
  store ptr %value, ptr %object
  ret void
}

; A call that may throw is a safepoint, even if it does not return.
; CHECK-LABEL: define {{.*}} @throws(
; CHECK: ptr @mincc_cards
define void @throws(ptr %value, ptr %callee) {
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void @throw()
  store ptr %value, ptr %object
  ret void
}
