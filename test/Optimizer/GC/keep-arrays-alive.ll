; Which accesses need a use of their base pointer. Each case changes one property of @derived or of
; @in_loop.
; RUN: %mincc-opt -passes='require<safepoints>,function(keep-arrays-alive)' %s | FileCheck %s

@global = external global [100 x i32]

declare void @collect()
declare void @leaf() "gc-leaf-function"
declare void @read(ptr)
declare void @throw() noreturn
declare i32 @mincc_personality(...)

; A derived pointer is used after a safepoint.
; CHECK-LABEL: define {{.*}} @derived(
; CHECK: @collect()
; CHECK-NEXT: call void asm sideeffect "", "r"(ptr %array)
; CHECK-NEXT: store
define void @derived(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @collect()
  store i32 0, ptr %element
  ret void
}

; Passing the derived pointer is a use too.
; CHECK-LABEL: define {{.*}} @passed(
; CHECK: call void asm sideeffect "", "r"(ptr %array)
; CHECK-NEXT: @read
define void @passed(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @collect()
  call void @read(ptr %element)
  ret void
}

; The call cannot collect.
; CHECK-LABEL: define {{.*}} @no_safepoint(
; CHECK-NOT: asm
define void @no_safepoint(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @leaf()
  store i32 0, ptr %element
  ret void
}

; The address is inside the object.
; CHECK-LABEL: define {{.*}} @constant_offset(
; CHECK-NOT: asm
define void @constant_offset(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 3
  call void @collect()
  store i32 0, ptr %element
  ret void
}

; Without `inbounds`, a constant offset may be outside.
; CHECK-LABEL: define {{.*}} @not_in_bounds(
; CHECK: call void asm sideeffect "", "r"(ptr %array)
define void @not_in_bounds(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr i32, ptr %array, i64 3
  call void @collect()
  store i32 0, ptr %element
  ret void
}

; The base is a global.
; CHECK-LABEL: define {{.*}} @global_base(
; CHECK-NOT: asm
define void @global_base(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr @global, i64 %index
  call void @collect()
  store i32 0, ptr %element
  ret void
}

; The base is an alloca.
; CHECK-LABEL: define {{.*}} @stack_base(
; CHECK-NOT: asm
define void @stack_base(i64 %index, i1 %flag) {
entry:
  %array = alloca [100 x i32]
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @collect()
  store i32 0, ptr %element
  ret void
}

; The safepoint follows the access.
; CHECK-LABEL: define {{.*}} @safepoint_afterwards(
; CHECK-NOT: asm
define void @safepoint_afterwards(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  store i32 0, ptr %element
  br label %next
next:
  call void @collect()
  ret void
}

; C holds no references.
; CHECK-LABEL: define {{.*}} @imported_c(
; CHECK-NOT: asm
define void @imported_c(ptr %array, i64 %index, i1 %flag) "gc-leaf-function" {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @collect()
  store i32 0, ptr %element
  ret void
}

; The only safepoint unwinds past this function, so the access cannot follow it.
; CHECK-LABEL: define {{.*}} @unwinds_to_caller(
; CHECK-NOT: asm
define void @unwinds_to_caller(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  br i1 %flag, label %failure, label %side
failure:
  call void @throw()
  unreachable
side:
  br i1 %flag, label %join, label %join
join:
  store i32 0, ptr %element
  ret void
}

; The access follows it in a landing pad.
; CHECK-LABEL: define {{.*}} @unwinds_to_handler(
; CHECK: call void asm sideeffect "", "r"(ptr %array)
define void @unwinds_to_handler(ptr %array, i64 %index, i1 %flag) personality ptr @mincc_personality {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  invoke void @throw() to label %dead unwind label %handler
dead:
  unreachable
handler:
  %exception = landingpad { ptr, i32 } cleanup
  store i32 0, ptr %element
  ret void
}

; One use before a loop without safepoints is enough.
; CHECK-LABEL: define {{.*}} @in_loop(
; CHECK: call void asm sideeffect "", "r"(ptr %array)
; CHECK-NEXT: br label %loop
; CHECK-NOT: asm
define void @in_loop(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @collect()
  br label %loop
loop:
  call void @leaf()
  store i32 0, ptr %element
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}

; A loop with a safepoint needs it on every iteration.
; CHECK-LABEL: define {{.*}} @in_loop_with_safepoint(
; CHECK-NOT: asm
; CHECK: {{^}}loop:
; CHECK: call void asm sideeffect "", "r"(ptr %array)
define void @in_loop_with_safepoint(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @collect()
  br label %loop
loop:
  call void @collect()
  store i32 0, ptr %element
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}

; The access is unreachable.
; CHECK-LABEL: define {{.*}} @in_unreachable_loop(
; CHECK-NOT: asm
define void @in_unreachable_loop(ptr %array, i64 %index, i1 %flag) {
entry:
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  call void @collect()
  ret void
loop:
  call void @leaf()
  store i32 0, ptr %element
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}

; The base is not invariant, so its use cannot precede the loop.
; CHECK-LABEL: define {{.*}} @base_varies_in_loop(
; CHECK-NOT: asm
; CHECK: {{^}}latch:
; CHECK-NEXT: call void asm sideeffect "", "r"(ptr %array)
define void @base_varies_in_loop(ptr %rows, i64 %index, i1 %flag) {
entry:
  call void @collect()
  br label %loop
loop:
  %array = load ptr, ptr %rows
  %element = getelementptr inbounds i32, ptr %array, i64 %index
  br i1 %flag, label %latch, label %latch
latch:
  store i32 0, ptr %element
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}
