; Which allocations heap-to-stack replaces by allocas. Each case after the first changes one
; property of that function.
; RUN: %mincc-opt -passes=heap-to-stack %s | FileCheck %s

@vtable = external constant ptr
@global = external global ptr

declare ptr @mincc_new_object(i64, i32, ptr)
declare ptr @mincc_new_array(i64, i32, ptr, i32)
declare i32 @mincc_personality(...)
declare void @read(ptr captures(none))
declare void @capture(ptr)

; The alloca is zeroed and gets the header.
; CHECK-LABEL: define {{.*}} @promoted(
; CHECK: %object = alloca [16 x i8], align 8
; CHECK-NEXT: @llvm.memset{{.*}}%object, i8 0, i64 16,
; CHECK-NEXT: store ptr @vtable, ptr %object
; CHECK-NOT: @mincc_new
define void @promoted(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  ret void
}

; An array also gets its length.
; CHECK-LABEL: define {{.*}} @array(
; CHECK: %object = alloca
; CHECK: store i32 1, ptr
define void @array(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_array(i64 16, i32 1, ptr @vtable, i32 1)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  ret void
}

; An `invoke` loses its unwind edge.
; CHECK-LABEL: define {{.*}} @invoked(
; CHECK: %object = alloca
; CHECK-NOT: @mincc_new
; CHECK: br label %allocated.normally
define void @invoked(ptr %other, i64 %n, i1 %flag) personality ptr @mincc_personality {
entry:
  %object = invoke ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
      to label %allocated.normally unwind label %handler
handler:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
allocated.normally:
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  ret void
}

; The size is MaxObjectSize.
; CHECK-LABEL: define {{.*}} @largest(
; CHECK: %object = alloca
; CHECK-NOT: @mincc_new
define void @largest(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 128, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  ret void
}

; The size exceeds it.
; CHECK-LABEL: define {{.*}} @too_large(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @too_large(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 136, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  ret void
}

; The size is not a constant.
; CHECK-LABEL: define {{.*}} @variable_size(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @variable_size(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 %n, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  ret void
}

; Loads and comparisons are not escapes.
; CHECK-LABEL: define {{.*}} @loaded_and_compared(
; CHECK: %object = alloca
; CHECK-NOT: @mincc_new
define void @loaded_and_compared(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  %value = load ptr, ptr %field
  %same = icmp eq ptr %object, %value
  ret void
}

; The address is stored.
; CHECK-LABEL: define {{.*}} @stored(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @stored(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  store ptr %object, ptr @global
  ret void
}

; A derived address is stored.
; CHECK-LABEL: define {{.*}} @derived_pointer_stored(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @derived_pointer_stored(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  store ptr %field, ptr @global
  ret void
}

; The address is returned.
; CHECK-LABEL: define {{.*}} @returned(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define ptr @returned(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  ret ptr %object
}

; The address goes through a select.
; CHECK-LABEL: define {{.*}} @selected(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @selected(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  %either = select i1 %flag, ptr %object, ptr %other
  ret void
}

; The address goes through a phi.
; CHECK-LABEL: define {{.*}} @merged(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @merged(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  br label %next
next:
  %merged = phi ptr [ %object, %entry ]
  ret void
}

; A call that does not capture the address loses its `tail` marker.
; CHECK-LABEL: define {{.*}} @not_captured(
; CHECK: %object = alloca
; CHECK-NOT: @mincc_new
; CHECK-NOT: tail
; CHECK: call void @read(ptr %object)
define void @not_captured(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  tail call void @read(ptr %object)
  ret void
}

; The callee may capture the address.
; CHECK-LABEL: define {{.*}} @captured(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @captured(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  tail call void @capture(ptr %object)
  ret void
}

; The address is an operand of a call, but not an argument.
; CHECK-LABEL: define {{.*}} @in_operand_bundle(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @in_operand_bundle(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  tail call void @read(ptr %other) [ "unknown"(ptr %object) ]
  ret void
}

; An object with references is promoted if SROA can remove it.
; CHECK-LABEL: define {{.*}} @references_in_registers(
; CHECK: %object = alloca
; CHECK-NOT: @mincc_new
; CHECK-NOT: fake.use
define void @references_in_registers(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  call void (...) @llvm.fake.use(ptr %object)
  ret void
}

; It is not if a call needs it in memory.
; CHECK-LABEL: define {{.*}} @references_passed(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @references_passed(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  call void (...) @llvm.fake.use(ptr %object)
  call void @read(ptr %object)
  ret void
}

; Nor if a variable index does.
; CHECK-LABEL: define {{.*}} @references_indexed(
; CHECK-NOT: alloca
; CHECK: %object = call ptr @mincc_new_object
define void @references_indexed(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 %n
  store ptr %other, ptr %field
  call void (...) @llvm.fake.use(ptr %object)
  ret void
}

; The objects that stay in memory total MaxTotalSize.
; CHECK-LABEL: define {{.*}} @frame_limit_reached(
; CHECK: %second = alloca
; CHECK: %object = alloca
; CHECK-NOT: @mincc_new
define void @frame_limit_reached(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  call void @read(ptr %object)
  %second = call ptr @mincc_new_object(i64 48, i32 1, ptr @vtable)
  call void @read(ptr %second)
  ret void
}

; The second object would exceed it.
; CHECK-LABEL: define {{.*}} @frame_limit_exceeded(
; CHECK: %object = alloca
; CHECK: %second = call ptr @mincc_new_object
define void @frame_limit_exceeded(ptr %other, i64 %n, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %other, ptr %field
  call void @read(ptr %object)
  %second = call ptr @mincc_new_object(i64 56, i32 1, ptr @vtable)
  call void @read(ptr %second)
  ret void
}
