; The entry point has no count if the program calls it too.
; RUN: %mincc-opt -passes=static-call-counts %s | FileCheck %s --implicit-check-not=mincc-low-call-count

@mincc.program = constant { ptr } { ptr @entry }

; CHECK: define internal void @entry() {
define internal void @entry() {
  call void @entry()
  ret void
}
