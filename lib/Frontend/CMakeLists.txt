mincc_add_library(Frontend
  SOURCES
    Language.cpp Operators.cpp SourceFolder.cpp
    Java/ClassFinder.cpp Java/LexNumbers.cpp Java/LexText.cpp Java/Lexer.cpp Java/LookAhead.cpp
    Java/MissingList.cpp Java/ParseClasses.cpp Java/ParseExpressions.cpp Java/ParseFile.cpp
    Java/ParseModifiers.cpp Java/ParsePrimaries.cpp Java/ParseStatements.cpp Java/ParseSwitch.cpp
    Java/ParseTypes.cpp Java/ParseVariables.cpp Java/Predeclared.cpp
    Minim/CourseFormat.cpp Minim/Lexer.cpp Minim/Parser.cpp Minim/Predeclared.cpp
    SimpleJava/Lexer.cpp SimpleJava/ParseDeclarations.cpp SimpleJava/ParseStatements.cpp
    SimpleJava/Predeclared.cpp
    Triangle/Lexer.cpp Triangle/ParseCommands.cpp Triangle/ParseDeclarations.cpp
    Triangle/ParseExpressions.cpp Triangle/Predeclared.cpp
  DEPENDS Sema Syntax)
