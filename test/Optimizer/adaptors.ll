; Each adaptor runs `dce` on only some functions. The prefixes name those that it must skip.
; RUN: %mincc-opt -passes='if-changed(mem2reg,dce)' %s \
; RUN:   | FileCheck %s --implicit-check-not=%dead --check-prefixes=STRAIGHT_LINE,RECURSIVE,LOOP,OPTSIZE_LOOP
; RUN: %mincc-opt -passes='if-recursive(dce)' %s \
; RUN:   | FileCheck %s --implicit-check-not=%dead --check-prefixes=STRAIGHT_LINE,PROMOTABLE,LOOP,OPTSIZE_LOOP
; RUN: %mincc-opt -passes='if-can-optimize-loops(dce)' %s \
; RUN:   | FileCheck %s --implicit-check-not=%dead --check-prefixes=STRAIGHT_LINE,PROMOTABLE,RECURSIVE
; RUN: %mincc-opt -passes='if-can-duplicate-loops(dce)' %s \
; RUN:   | FileCheck %s --implicit-check-not=%dead --check-prefixes=STRAIGHT_LINE,PROMOTABLE,RECURSIVE,OPTSIZE_LOOP
; RUN: %mincc-opt -passes='if-uses-heap(function(dce))' %s \
; RUN:   | FileCheck %s --implicit-check-not=%dead --check-prefixes=STRAIGHT_LINE,PROMOTABLE,RECURSIVE,LOOP,OPTSIZE_LOOP

; STRAIGHT_LINE: %dead.in.straight_line =
define void @straight_line(i32 %n, i1 %flag) {
entry:
  %dead.in.straight_line = add i32 %n, 1
  ret void
}

; PROMOTABLE: %dead.in.promotable =
define void @promotable(i32 %n, i1 %flag) {
entry:
  %dead.in.promotable = add i32 %n, 1
  %slot = alloca i32
  ret void
}

; RECURSIVE: %dead.in.recursive =
define void @recursive(i32 %n, i1 %flag) {
entry:
  %dead.in.recursive = add i32 %n, 1
  call void @recursive(i32 %n, i1 %flag)
  ret void
}

; LOOP: %dead.in.loop =
define void @loop(i32 %n, i1 %flag) {
entry:
  %dead.in.loop = add i32 %n, 1
  br label %loop
loop:
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}

; OPTSIZE_LOOP: %dead.in.optsize_loop =
define void @optsize_loop(i32 %n, i1 %flag) optsize {
entry:
  %dead.in.optsize_loop = add i32 %n, 1
  br label %loop
loop:
  br i1 %flag, label %loop, label %exit
exit:
  ret void
}
