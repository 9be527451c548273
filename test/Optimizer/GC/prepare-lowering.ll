; The passes that begin GC lowering.
; RUN: %mincc-opt -passes='strip-memory-attributes,function(prepare-gc-lowering)' %s | FileCheck %s

; A function loses its `memory` attribute and its fake uses, and gets an unwind table.
; CHECK: ; Function Attrs: nounwind uwtable(sync){{$}}
; CHECK-NEXT: define void @generated(
; CHECK-NEXT: ret void
define void @generated(ptr %object) nounwind memory(read) {
  call void (...) @llvm.fake.use(ptr %object)
  ret void
}

; Imported C loses only the attribute.
; CHECK: ; Function Attrs: nounwind{{$}}
; CHECK-NEXT: define void @imported_c(
; CHECK-NEXT: @llvm.fake.use
define void @imported_c(ptr %object) nounwind memory(read) "gc-leaf-function" {
  call void (...) @llvm.fake.use(ptr %object)
  ret void
}

; CHECK: ; Function Attrs: nounwind{{$}}
; CHECK-NEXT: declare void @native(
declare void @native() nounwind memory(read)

; An intrinsic keeps it.
; CHECK: ; Function Attrs: {{.*}}memory(none)
; CHECK-NEXT: declare double @llvm.sqrt.f64(
declare double @llvm.sqrt.f64(double)
