; The loads and divisions that hoist-loop-checks moves to the guard, and the tests that it adds for
; them. Each case changes one property of @field or of @element.
; RUN: %mincc-opt -passes=hoist-loop-checks %s | FileCheck %s

%array = type { ptr, i32, [0 x i32] }

@global = global i32 0

declare void @fail() noreturn nounwind
declare i32 @reads_memory() speculatable nounwind willreturn memory(read)
declare i32 @may_not_return() nounwind memory(none)
declare void @writes_memory()

; A conditional load of a field needs a null test and a type test.
; CHECK-LABEL: define {{.*}} @field(
; CHECK: icmp ne ptr {{.*}}, null
; CHECK: %class.number = load i32
; CHECK: sub i32 %class.number, 4
; CHECK: icmp ult i32 {{.*}}, 3
; CHECK: %value =
; CHECK: {{^}}loop:
define void @field(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The load is not simple.
; CHECK-LABEL: define {{.*}} @volatile(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @volatile(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load volatile i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The load has no tag.
; CHECK-LABEL: define {{.*}} @untagged(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @untagged(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; Its tag has no owner types.
; CHECK-LABEL: define {{.*}} @no_owner_types(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @no_owner_types(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !3
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A field is not at a variable offset.
; CHECK-LABEL: define {{.*}} @field_with_index(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @field_with_index(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i32, ptr %object, i64 %k
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; Without `noundef`, the parameter may be a speculated value and not a reference.
; CHECK-LABEL: define {{.*}} @object_may_be_undefined(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @object_may_be_undefined(ptr %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A tagged load yields a reference.
; CHECK-LABEL: define {{.*}} @object_from_tagged_load(
; CHECK: icmp ne ptr {{.*}}, null
; CHECK: %class.number = load i32
; CHECK: %value =
; CHECK: {{^}}loop:
define void @object_from_tagged_load(ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  %object = load ptr, ptr %other, !tbaa !6
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; An untagged load may not.
; CHECK-LABEL: define {{.*}} @object_from_speculated_load(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @object_from_speculated_load(ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  %object = load ptr, ptr %other
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A phi of references is a reference.
; CHECK-LABEL: define {{.*}} @object_from_phi(
; CHECK: %class.number = load i32
; CHECK: %value =
; CHECK: {{^}}loop:
define void @object_from_phi(ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br i1 %flag, label %side, label %join
side:
  %loaded = load ptr, ptr %other, !tbaa !6
  br label %join
join:
  %object = phi ptr [ %other, %entry ], [ %loaded, %side ]
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; One incoming value is an untagged load.
; CHECK-LABEL: define {{.*}} @object_from_phi_of_speculated_load(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @object_from_phi_of_speculated_load(ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br i1 %flag, label %side, label %join
side:
  %loaded = load ptr, ptr %other
  br label %join
join:
  %object = phi ptr [ %other, %entry ], [ %loaded, %side ]
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A dominating access to a field of the same class replaces both tests.
; CHECK-LABEL: define {{.*}} @type_proven(
; CHECK-NOT: null
; CHECK-NOT: %class.number
; CHECK: %value =
; CHECK: {{^}}loop:
define void @type_proven(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  %earlier = load i32, ptr %object, !tbaa !1
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; An access to a field of the superclass does not.
; CHECK-LABEL: define {{.*}} @supertype_proven(
; CHECK: icmp ne ptr {{.*}}, null
; CHECK: %class.number = load i32
; CHECK: %value =
; CHECK: {{^}}loop:
define void @supertype_proven(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  %earlier = load i32, ptr %object, !tbaa !2
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; Nor does an access after the loop.
; CHECK-LABEL: define {{.*}} @proof_does_not_dominate(
; CHECK: icmp ne ptr {{.*}}, null
; CHECK: %class.number = load i32
; CHECK: %value =
; CHECK: {{^}}loop:
define void @proof_does_not_dominate(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  %earlier = load i32, ptr %object, !tbaa !1
  ret void
}

; Nor does a store of the object to a field of another one.
; CHECK-LABEL: define {{.*}} @object_is_stored_value(
; CHECK: %class.number = load i32
; CHECK: %value =
; CHECK: {{^}}loop:
define void @object_is_stored_value(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  store ptr %object, ptr %other, !tbaa !1
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A load that the first iteration executes needs neither tag nor tests.
; CHECK-LABEL: define {{.*}} @guaranteed_to_execute(
; CHECK-NOT: %class.number
; CHECK: %value =
; CHECK: {{^}}loop:
define void @guaranteed_to_execute(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br label %then
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; Nor does a load of a global.
; CHECK-LABEL: define {{.*}} @dereferenceable(
; CHECK: %value =
; CHECK: {{^}}loop:
define void @dereferenceable(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %value = load i32, ptr @global
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A field needs the type test even if its address is dereferenceable.
; CHECK-LABEL: define {{.*}} @dereferenceable_field(
; CHECK: %class.number = load i32
; CHECK: %value =
; CHECK: {{^}}loop:
define void @dereferenceable_field(ptr noundef align 8 dereferenceable(16) %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A load that follows a store in its block is still guaranteed to execute.
; CHECK-LABEL: define {{.*}} @after_store(
; CHECK: %value =
; CHECK: {{^}}loop:
define void @after_store(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br label %then
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  store i32 0, ptr %other, !tbaa !1
  %value = load i32, ptr %address, !tbaa !3
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A volatile store may not transfer execution to its successor.
; CHECK-LABEL: define {{.*}} @after_volatile_store(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @after_volatile_store(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br label %then
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  store volatile i32 0, ptr %other, !tbaa !1
  %value = load i32, ptr %address, !tbaa !3
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A hoisted load loses `!nonnull`.
; CHECK-LABEL: define {{.*}} @nonnull_dropped(
; CHECK: %value = load ptr, ptr %address, align 8, !tbaa !{{[0-9]+$}}
; CHECK: {{^}}loop:
define void @nonnull_dropped(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load ptr, ptr %address, !tbaa !0, !nonnull !{}
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A store to another field does not alias.
; CHECK-LABEL: define {{.*}} @store_to_other_field(
; CHECK: %value =
; CHECK: {{^}}loop:
define void @store_to_other_field(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  store i32 0, ptr %other, !tbaa !1
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A store to the same field may.
; CHECK-LABEL: define {{.*}} @store_to_same_field(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @store_to_same_field(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !0
  br label %latch
latch:
  store i32 0, ptr %other, !tbaa !0
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The range of a length is widened, since the guard accepts any type of array.
; CHECK-LABEL: define {{.*}} @length(
; CHECK: %value = load i32, {{.*}} !range ![[ANY_LENGTH:[0-9]+]]
; CHECK: {{^}}loop:
define void @length(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds i8, ptr %object, i64 8
  %value = load i32, ptr %address, !tbaa !5, !range !7
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A division needs a positive divisor.
; CHECK-LABEL: define {{.*}} @division(
; CHECK: icmp sgt i64 {{.*}}, 0
; CHECK: %value =
; CHECK: {{^}}loop:
define void @division(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %value = sdiv i64 100, %k
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; Its operands must be invariant.
; CHECK-LABEL: define {{.*}} @varying_division(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @varying_division(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %divisor = load volatile i64, ptr %other
  %value = sdiv i64 100, %divisor
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A speculatable call stays if it reads memory.
; CHECK-LABEL: define {{.*}} @speculatable_call_reads_memory(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @speculatable_call_reads_memory(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %value = call i32 @reads_memory()
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; So does a call that is not speculatable.
; CHECK-LABEL: define {{.*}} @call_not_speculatable(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @call_not_speculatable(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %value = call i32 @may_not_return()
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; A conditional load of an element also needs a bounds test.
; CHECK-LABEL: define {{.*}} @element(
; CHECK: icmp ne ptr {{.*}}, null
; CHECK: %class.number = load i32
; CHECK: sub i32 %class.number, 20
; CHECK: icmp ult i64
; CHECK: %value =
; CHECK: {{^}}loop:
define void @element(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  %value = load i32, ptr %address, !tbaa !4
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The stride of the index is not the size of the load.
; CHECK-LABEL: define {{.*}} @element_of_other_size(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @element_of_other_size(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  %value = load i16, ptr %address, !tbaa !4
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The address has a second variable index.
; CHECK-LABEL: define {{.*}} @element_with_two_indices(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @element_with_two_indices(ptr noundef %object, ptr noundef %other, i64 %k, i64 %j, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %shifted = getelementptr inbounds i32, ptr %object, i64 %j
  %address = getelementptr inbounds %array, ptr %shifted, i32 0, i32 2, i64 %k
  %value = load i32, ptr %address, !tbaa !4
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The guard tests that the array which the loop writes is a different one.
; CHECK-LABEL: define {{.*}} @store_to_other_array(
; CHECK: icmp ne ptr %object, %other
; CHECK: %value =
; CHECK: {{^}}loop:
define void @store_to_other_array(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  %value = load i32, ptr %address, !tbaa !4
  br label %latch
latch:
  %target = getelementptr inbounds %array, ptr %other, i32 0, i32 2, i64 %k
  store i32 0, ptr %target, !tbaa !4
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The loop writes the same array.
; CHECK-LABEL: define {{.*}} @store_to_same_array(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @store_to_same_array(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  %value = load i32, ptr %address, !tbaa !4
  br label %latch
latch:
  %target = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  store i32 0, ptr %target, !tbaa !4
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The array that it writes is not invariant.
; CHECK-LABEL: define {{.*}} @store_to_varying_array(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @store_to_varying_array(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  %value = load i32, ptr %address, !tbaa !4
  br label %latch
latch:
  %row = load volatile ptr, ptr %other, !tbaa !6
  %target = getelementptr inbounds %array, ptr %row, i32 0, i32 2, i64 %k
  store i32 0, ptr %target, !tbaa !4
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; The store has no tag, so it may write to any array.
; CHECK-LABEL: define {{.*}} @untagged_store(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @untagged_store(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  %value = load i32, ptr %address, !tbaa !4
  br label %latch
latch:
  %target = getelementptr inbounds %array, ptr %other, i32 0, i32 2, i64 %k
  store i32 0, ptr %target
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; So may a call.
; CHECK-LABEL: define {{.*}} @call_writes_memory(
; CHECK: {{^}}loop:
; CHECK: %value =
define void @call_writes_memory(ptr noundef %object, ptr noundef %other, i64 %k, i1 %ok, i1 %flag) {
entry:
  br label %loop
loop:
  br i1 %ok, label %body, label %fail
body:
  br i1 %flag, label %then, label %latch
then:
  %address = getelementptr inbounds %array, ptr %object, i32 0, i32 2, i64 %k
  %value = load i32, ptr %address, !tbaa !4
  call void @writes_memory()
  br label %latch
latch:
  br i1 %flag, label %loop, label %exit
fail:
  call void @fail()
  unreachable
exit:
  ret void
}

; CHECK: ![[ANY_LENGTH]] = !{i32 0, i32 -2147483648}

!mincc.accesses = !{!30, !31, !32, !33, !34, !35, !36}

; The access tags.
!0 = !{!20, !20, i64 0}
!1 = !{!21, !21, i64 0}
!2 = !{!22, !22, i64 0}
!3 = !{!23, !23, i64 0}
!4 = !{!24, !24, i64 0}
!5 = !{!25, !25, i64 0}
!6 = !{!26, !26, i64 0}
!7 = !{i32 5, i32 10}

!19 = !{!"mincc"}
!20 = !{!"field", !19, i64 0}
!21 = !{!"field of the same class", !19, i64 0}
!22 = !{!"field of the superclass", !19, i64 0}
!23 = !{!"variable", !19, i64 0}
!24 = !{!"int element", !19, i64 0}
!25 = !{!"length", !19, i64 0}
!26 = !{!"reference variable", !19, i64 0}

!30 = !{!20, !"other", i32 4, i32 7}
!31 = !{!21, !"other", i32 4, i32 7}
!32 = !{!22, !"other", i32 2, i32 9}
!33 = !{!23, !"other"}
!34 = !{!24, !"element", i32 20, i32 21}
!35 = !{!25, !"length", i32 20, i32 30}
!36 = !{!26, !"other"}
