; Which functions static-call-counts proves to be called at most MaxCallCount (8) times.
; RUN: %mincc-opt -passes=static-call-counts %s | FileCheck %s

@mincc.program = constant { ptr } { ptr @entry }
@table = constant ptr @address_taken

; CHECK: define internal void @entry(i1 %flag) #[[LOW:[0-9]+]] {
define internal void @entry(i1 %flag) {
  call void @once()
  call void @twice()
  call void @twice()
  call void @nine_times()
  call void @recursive()
  call void @address_taken()
  call void @external()
  br label %loop
loop:
  call void @in_loop()
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}

; CHECK: define internal void @once() #[[LOW]] {
define internal void @once() {
  ret void
}

; CHECK: define internal void @twice() #[[LOW]] {
define internal void @twice() {
  call void @eight_times()
  call void @eight_times()
  call void @eight_times()
  call void @eight_times()
  call void @nine_times()
  call void @nine_times()
  call void @nine_times()
  call void @nine_times()
  ret void
}

; CHECK: define internal void @eight_times() #[[LOW]] {
define internal void @eight_times() {
  ret void
}

; CHECK: define internal void @nine_times() {
define internal void @nine_times() {
  ret void
}

; CHECK: define internal void @recursive() {
define internal void @recursive() {
  call void @recursive()
  ret void
}

; CHECK: define internal void @address_taken() {
define internal void @address_taken() {
  ret void
}

; CHECK: define void @external() {
define void @external() {
  ret void
}

; CHECK: define internal void @in_loop() {
define internal void @in_loop() {
  call void @below_loop()
  ret void
}

; CHECK: define internal void @below_loop() {
define internal void @below_loop() {
  ret void
}

; CHECK: attributes #[[LOW]] = { "mincc-low-call-count" }
