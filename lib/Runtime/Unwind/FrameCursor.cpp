// Saves and restores registers. Each offset is a register's DWARF number times the word size.
#include "FrameCursor.h"

namespace mincc::runtime {

void FrameCursor::stepOutOfGeneralFrame() {
  const UnwindRow Row = readCallFrameInfo(ReturnAddress)->Row;
  const FrameCursor Callee = *this;
  uintptr_t CFA = 0;
  auto Evaluate = [&](const RegisterRule &Rule) {
    uintptr_t Sum =
        (Rule.Base == RegisterRule::CFA ? CFA : Callee.Registers[Rule.Base]) + Rule.Offset;
    return Rule.Kind == RegisterRule::Memory ? *reinterpret_cast<const uintptr_t *>(Sum) : Sum;
  };
  CFA = Evaluate(Row.CFA);
  Registers[StackPointer] = CFA;
  for (unsigned Register = 0; Register != RegisterCount; ++Register)
    if (Row.Registers[Register].Kind > RegisterRule::Undefined)
      Registers[Register] = Evaluate(Row.Registers[Register]);
  ReturnAddress = Evaluate(Row.Registers[RegisterCount]);
}

[[gnu::naked]] void captureFrame(FrameCursor * /*Cursor*/) {
#ifdef __x86_64__
  asm(R"(mov %rbx, 3*8(%rdi)
         mov %rbp, 6*8(%rdi)
         lea 8(%rsp), %rax
         mov %rax, 7*8(%rdi)
         mov %r12, 12*8(%rdi)
         mov %r13, 13*8(%rdi)
         mov %r14, 14*8(%rdi)
         mov %r15, 15*8(%rdi)
         mov (%rsp), %rax
         mov %rax, 16*8(%rdi)
         ret)");
#else
  asm(R"(mov 4(%esp), %ecx
         mov %ebx, 3*4(%ecx)
         lea 4(%esp), %eax
         mov %eax, 4*4(%ecx)
         mov %ebp, 5*4(%ecx)
         mov %esi, 6*4(%ecx)
         mov %edi, 7*4(%ecx)
         mov (%esp), %eax
         mov %eax, 8*4(%ecx)
         ret)");
#endif
}

[[gnu::naked]] void resumeFrame(const FrameCursor * /*Cursor*/, void * /*Exception*/) {
#ifdef __x86_64__
  asm(R"(mov %rsi, %rax
         mov 3*8(%rdi), %rbx
         mov 6*8(%rdi), %rbp
         mov 12*8(%rdi), %r12
         mov 13*8(%rdi), %r13
         mov 14*8(%rdi), %r14
         mov 15*8(%rdi), %r15
         mov 16*8(%rdi), %rdx
         mov 7*8(%rdi), %rsp
         jmp *%rdx)");
#else
  asm(R"(mov 4(%esp), %ecx
         mov 8(%esp), %eax
         mov 3*4(%ecx), %ebx
         mov 5*4(%ecx), %ebp
         mov 6*4(%ecx), %esi
         mov 7*4(%ecx), %edi
         mov 8*4(%ecx), %edx
         mov 4*4(%ecx), %esp
         jmp *%edx)");
#endif
}

} // namespace mincc::runtime
