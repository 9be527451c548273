; mark-optnone excludes the functions that only cold code reaches. size-limits.test covers its limits.
; RUN: %mincc-opt -passes=mark-optnone %s | FileCheck %s

@hot_vtable = internal constant ptr @hot_method
@cold_vtable = internal constant ptr @cold_method

declare void @use(ptr)

define void @main() {
  call void @hot()
  call void @shared()
  call void @marked_cold()
  call void @use(ptr @hot_vtable)
  call void @cold_call_target() cold
  call void @after_cold_call()
  ret void
}

; CHECK: define internal void @hot() {
define internal void @hot() {
  ret void
}

; Both hot and cold code call it.
; CHECK: define internal void @shared() {
define internal void @shared() {
  ret void
}

; CHECK: define internal void @hot_method() {
define internal void @hot_method() {
  ret void
}

; CHECK: ; Function Attrs: {{.*}}noinline optnone{{$}}
; CHECK-NEXT: define internal void @marked_cold(
define internal void @marked_cold() cold {
  call void @shared()
  call void @called_by_cold()
  call void @always_inlined()
  call void @use(ptr @cold_vtable)
  ret void
}

; The verifier does not allow `optsize` or `minsize` with `optnone`.
; CHECK: ; Function Attrs: {{.*}}noinline optnone{{$}}
; CHECK-NEXT: define internal void @called_by_cold(
define internal void @called_by_cold() minsize optsize {
  ret void
}

; Only cold code refers to its vtable.
; CHECK: ; Function Attrs: {{.*}}noinline optnone{{$}}
; CHECK-NEXT: define internal void @cold_method(
define internal void @cold_method() {
  ret void
}

; CHECK: ; Function Attrs: {{.*}}noinline optnone{{$}}
; CHECK-NEXT: define internal void @cold_call_target(
define internal void @cold_call_target() {
  ret void
}

; CHECK: ; Function Attrs: {{.*}}noinline optnone{{$}}
; CHECK-NEXT: define internal void @after_cold_call(
define internal void @after_cold_call() {
  ret void
}

; CHECK: ; Function Attrs: alwaysinline{{$}}
; CHECK-NEXT: define internal void @always_inlined(
define internal void @always_inlined() alwaysinline {
  ret void
}
