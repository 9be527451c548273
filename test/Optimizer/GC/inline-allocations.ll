; Which allocations get a fast path, and which header stores are erased. Each case after the first
; changes one property of that function.
; RUN: %mincc-opt -passes=inline-allocations %s | FileCheck %s

@vtable = external constant ptr
@other_vtable = external constant ptr

declare ptr @mincc_new_object(i64, i32, ptr)
declare ptr @mincc_new_array(i64, i32, ptr, i32)
declare i32 @mincc_personality(...)

; The fast path writes the header, so the store after the call is redundant.
; CHECK-LABEL: define {{.*}} @fast_path(
; CHECK: %cursor = load ptr, ptr @mincc_heap_cursor
; CHECK-NEXT: %[[LIMIT:.*]] = load ptr, ptr @mincc_heap_end
; CHECK-NEXT: %[[END:.*]] = getelementptr i8, ptr %cursor, i64 16
; CHECK-NEXT: %[[FULL:.*]] = icmp ugt ptr %[[END]], %[[LIMIT]]
; CHECK-NEXT: br i1 %[[FULL]], label %allocate.slow, label %allocate, !prof
; CHECK: store ptr %[[END]], ptr @mincc_heap_cursor
; CHECK-NEXT: store ptr @vtable, ptr %cursor
; CHECK: %[[SLOW:.*]] = call ptr @mincc_new_object
; CHECK: %object = phi ptr [ %cursor, %allocate ], [ %[[SLOW]], %allocate.slow ]
; CHECK-NEXT: ret ptr %object
define ptr @fast_path(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  store ptr @vtable, ptr %object
  ret ptr %object
}

; A large size is compared with the available bytes, since adding it could wrap.
; CHECK-LABEL: define {{.*}} @large_size(
; CHECK: %[[AVAILABLE:.*]] = sub i64
; CHECK-NEXT: icmp ugt i64 4104, %[[AVAILABLE]]
define ptr @large_size(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_object(i64 4104, i32 1, ptr @vtable)
  store ptr @vtable, ptr %object
  ret ptr %object
}

; So is a variable size.
; CHECK-LABEL: define {{.*}} @variable_size(
; CHECK: %[[AVAILABLE:.*]] = sub i64
; CHECK-NEXT: icmp ugt i64 %size, %[[AVAILABLE]]
define ptr @variable_size(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_object(i64 %size, i32 1, ptr @vtable)
  store ptr @vtable, ptr %object
  ret ptr %object
}

; An `invoke` keeps its unwind edge on the slow path.
; CHECK-LABEL: define {{.*}} @invoked(
; CHECK: @mincc_heap_cursor
; CHECK: invoke ptr @mincc_new_object
; CHECK-NEXT: to label %allocated unwind label %handler
define ptr @invoked(i64 %size, i32 %length) personality ptr @mincc_personality {
entry:
  %object = invoke ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
      to label %allocated.normally unwind label %handler
handler:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
allocated.normally:
  store ptr @vtable, ptr %object
  ret ptr %object
}

; A `cold` function keeps the plain call.
; CHECK-LABEL: define {{.*}} @cold_function(
; CHECK-NOT: @mincc_heap_cursor
define ptr @cold_function(i64 %size, i32 %length) cold {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  store ptr @vtable, ptr %object
  ret ptr %object
}

; So does a block that ends in `unreachable`.
; CHECK-LABEL: define {{.*}} @before_unreachable(
; CHECK-NOT: @mincc_heap_cursor
define ptr @before_unreachable(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  store ptr @vtable, ptr %object
  unreachable
}

; C is not lowered.
; CHECK-LABEL: define {{.*}} @imported_c(
; CHECK-NOT: @mincc_heap_cursor
define ptr @imported_c(i64 %size, i32 %length) "gc-leaf-function" {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  store ptr @vtable, ptr %object
  ret ptr %object
}

; A store of a different value stays.
; CHECK-LABEL: define {{.*}} @other_value(
; CHECK: %object = phi
; CHECK-NEXT: store ptr @other_vtable, ptr %object
define ptr @other_value(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  store ptr @other_vtable, ptr %object
  ret ptr %object
}

; The store of an array's length is erased too.
; CHECK-LABEL: define {{.*}} @length_store(
; CHECK: store i32 %length
; CHECK: %object = phi
; CHECK-NOT: store
define ptr @length_store(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_array(i64 16, i32 1, ptr @vtable, i32 %length)
  %field = getelementptr i8, ptr %object, i64 8
  store i32 %length, ptr %field
  ret ptr %object
}

; A store of the same value to an element stays.
; CHECK-LABEL: define {{.*}} @other_offset(
; CHECK: %object = phi
; CHECK: store i32 %length, ptr %field
define ptr @other_offset(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_array(i64 16, i32 1, ptr @vtable, i32 %length)
  %field = getelementptr i8, ptr %object, i64 12
  store i32 %length, ptr %field
  ret ptr %object
}

; An object has no length argument, so a store to its first field stays.
; CHECK-LABEL: define {{.*}} @field_store(
; CHECK: %object = phi
; CHECK: store ptr @mincc_new_object, ptr %field
define ptr @field_store(i64 %size, i32 %length) {
entry:
  %object = call ptr @mincc_new_object(i64 16, i32 1, ptr @vtable)
  %field = getelementptr i8, ptr %object, i64 8
  store ptr @mincc_new_object, ptr %field
  ret ptr %object
}
