; Which stores get a write barrier. Each case after the first changes one property of that function.
; RUN: %mincc-opt -passes='require<safepoints>,function(insert-write-barriers)' %s | FileCheck %s

@vtable = external constant ptr
@global = external global ptr

declare ptr @mincc_new_object(i64, i32, ptr)
declare ptr @mincc_new_array(i64, i32, ptr, i32)
declare void @collect()
declare void @leaf() "gc-leaf-function"
declare i32 @mincc_personality(...)

; The card is that of the field, not of the start of the object.
; CHECK-LABEL: define {{.*}} @barrier(
; CHECK: %[[ADDRESS:.*]] = ptrtoint ptr %field to i32
; CHECK-NEXT: %card = lshr i32 %[[ADDRESS]], 9
; CHECK: %[[BYTE:.*]] = getelementptr i8, ptr @mincc_cards,
; CHECK-NEXT: store i8 1, ptr %[[BYTE]]
; CHECK-NEXT: store ptr %value, ptr %field
define void @barrier(ptr %object, ptr %value, i1 %flag) {
entry:
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; An `optnone` function needs barriers too.
; CHECK-LABEL: define {{.*}} @unoptimized(
; CHECK: ptr @mincc_cards
define void @unoptimized(ptr %object, ptr %value, i1 %flag) noinline optnone {
entry:
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; C holds no references.
; CHECK-LABEL: define {{.*}} @imported_c(
; CHECK-NOT: @mincc_cards
define void @imported_c(ptr %object, ptr %value, i1 %flag) "gc-leaf-function" {
entry:
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; The value is not a pointer.
; CHECK-LABEL: define {{.*}} @integer(
; CHECK-NOT: @mincc_cards
define void @integer(ptr %object, i64 %value, i1 %flag) {
entry:
  %field = getelementptr i8, ptr %object, i64 8
  store i64 %value, ptr %field
  ret void
}

; The value is a constant.
; CHECK-LABEL: define {{.*}} @constant(
; CHECK-NOT: @mincc_cards
define void @constant(ptr %object, ptr %value, i1 %flag) {
entry:
  %field = getelementptr i8, ptr %object, i64 8
  store ptr @vtable, ptr %field
  ret void
}

; The destination is a global.
; CHECK-LABEL: define {{.*}} @to_global(
; CHECK-NOT: @mincc_cards
define void @to_global(ptr %object, ptr %value, i1 %flag) {
entry:
  %field = getelementptr i8, ptr @global, i64 8
  store ptr %value, ptr %field
  ret void
}

; The destination is an alloca.
; CHECK-LABEL: define {{.*}} @to_alloca(
; CHECK-NOT: @mincc_cards
define void @to_alloca(ptr %value, i1 %flag) {
entry:
  %object = alloca [16 x i8]
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; The destination has just been allocated.
; CHECK-LABEL: define {{.*}} @to_young_object(
; CHECK-NOT: @mincc_cards
define void @to_young_object(ptr %value, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; It is still young after a call that cannot collect.
; CHECK-LABEL: define {{.*}} @after_leaf_call(
; CHECK-NOT: @mincc_cards
define void @after_leaf_call(ptr %value, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void @leaf()
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; It may be old after a safepoint.
; CHECK-LABEL: define {{.*}} @after_safepoint(
; CHECK: ptr @mincc_cards
define void @after_safepoint(ptr %value, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  call void @collect()
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; Another allocation is a safepoint.
; CHECK-LABEL: define {{.*}} @after_allocation(
; CHECK: ptr @mincc_cards
define void @after_allocation(ptr %value, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %second = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; It is still young in a block with one predecessor.
; CHECK-LABEL: define {{.*}} @in_next_block(
; CHECK-NOT: @mincc_cards
define void @in_next_block(ptr %value, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  br label %next
next:
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; A safepoint may lie on another path to the store.
; CHECK-LABEL: define {{.*}} @after_join(
; CHECK: ptr @mincc_cards
define void @after_join(ptr %value, i1 %flag) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  br i1 %flag, label %side, label %next
side:
  call void @collect()
  br label %next
next:
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; It may be old in a landing pad, whatever the callee is.
; CHECK-LABEL: define {{.*}} @in_landing_pad(
; CHECK: ptr @mincc_cards
define void @in_landing_pad(ptr %value, i1 %flag) personality ptr @mincc_personality {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  invoke void @leaf() to label %exit unwind label %handler
exit:
  ret void
handler:
  %exception = landingpad { ptr, i32 } cleanup
  %field = getelementptr i8, ptr %object, i64 8
  store ptr %value, ptr %field
  ret void
}

; A vector may straddle two cards.
; CHECK-LABEL: define {{.*}} @vector(
; CHECK-COUNT-2: ptr @mincc_cards
; CHECK-NOT: @mincc_cards
define void @vector(ptr %object, <4 x ptr> %value, i1 %flag) {
entry:
  %field = getelementptr i8, ptr %object, i64 8
  store <4 x ptr> %value, ptr %field
  ret void
}

; So may a masked store.
; CHECK-LABEL: define {{.*}} @masked_store(
; CHECK-COUNT-2: ptr @mincc_cards
; CHECK-NOT: @mincc_cards
define void @masked_store(ptr %object, <4 x ptr> %value, <4 x i1> %mask) {
entry:
  %field = getelementptr i8, ptr %object, i64 8
  call void @llvm.masked.store.v4p0.p0(<4 x ptr> %value, ptr align 8 %field, <4 x i1> %mask)
  ret void
}

; Each lane of a scatter has its own card.
; CHECK-LABEL: define {{.*}} @scatter(
; CHECK-COUNT-4: ptr @mincc_cards
define void @scatter(<4 x ptr> %object, <4 x ptr> %value, <4 x i1> %mask) {
entry:
  %field = getelementptr i8, <4 x ptr> %object, i64 8
  call void @llvm.masked.scatter.v4p0.v4p0(<4 x ptr> %value, <4 x ptr> align 8 %field, <4 x i1> %mask)
  ret void
}
