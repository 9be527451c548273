// Runs the same steps as an ordinary build with `-g`.
#include "Lowering.h"

namespace mincc::inspect {

Lowering::Lowering(const CheckedProgram &Program, const backend::Target &Target) : Back(Target) {
  Back.prepare(IR);
  generateIR(*Program.WholeProgram, Program.Env.Context, Program.Parsing.Sources,
             {.Optimize = Target.Level != backend::OptLevel::O0,
              .DescribeForDebugger = true,
              .Locals = &Locals},
             IR);
  Back.simplify(IR);
}

} // namespace mincc::inspect
