mincc_add_library(Smith
  SOURCES Dialect.cpp Mistakes.cpp Program.cpp Reducer.cpp
    Evaluator/Calls.cpp Evaluator/Evaluator.cpp Evaluator/Statements.cpp Evaluator/Storage.cpp
    Evaluator/Values.cpp
    Generator/Calls.cpp Generator/Classes.cpp Generator/Generator.cpp Generator/Kernels.cpp
    Generator/LibraryNames.cpp Generator/Loops.cpp Generator/Mending.cpp Generator/Names.cpp
    Generator/Places.cpp Generator/Receivers.cpp Generator/Routines.cpp Generator/Rows.cpp
    Generator/Statements.cpp Generator/Types.cpp Generator/Values.cpp Generator/Variables.cpp
    Printer/BracePrinter.cpp Printer/Java.cpp Printer/Minim.cpp Printer/Printer.cpp
    Printer/SimpleJava.cpp Printer/Triangle.cpp
    Tester/Case.cpp Tester/Command.cpp Tester/Judge.cpp Tester/Series.cpp Tester/Tester.cpp)
