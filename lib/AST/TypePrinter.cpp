// Prints types for diagnostics and dumps.
#include "mincc/AST/Decl.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc {
namespace {

/// Each kind of type belongs to one family of languages, so the kind determines the syntax.
class TypePrinter {
public:
  std::string Text;

  void print(const Type *T) {
    if (Text.size() > MaxLength) {
      if (!Text.ends_with("..."))
        Text += "...";
      return;
    }
    switch (T->Kind) {
    case TypeKind::Error:
    case TypeKind::TypeName:
    case TypeKind::Void:
    case TypeKind::Boolean:
    case TypeKind::Integer:
    case TypeKind::Float:
    case TypeKind::Pointer:
    case TypeKind::CString:
    case TypeKind::Null:
      Text += cast<BuiltinType>(T)->Name;
      break;
    case TypeKind::FixedArray:
      Text += "array " + std::to_string(cast<FixedArrayType>(T)->Length) + " of ";
      print(cast<FixedArrayType>(T)->Element);
      break;
    case TypeKind::Record:
      printRecord(cast<RecordType>(T));
      break;
    case TypeKind::Routine:
      printRoutine(cast<RoutineType>(T));
      break;
    case TypeKind::Array:
      print(cast<ArrayType>(T)->Element);
      Text += "[]";
      break;
    case TypeKind::Class:
      printClass(cast<ClassType>(T));
      break;
    case TypeKind::Variable:
      printVariable(cast<VariableType>(T));
      break;
    case TypeKind::Intersection:
      printList(cast<IntersectionType>(T)->Parts, " & ", [&](const Type *Part) { print(Part); });
      break;
    case TypeKind::Wildcard:
      printWildcard(cast<WildcardType>(T));
      break;
    }
  }

private:
  /// The spelling of a type can be exponential in its depth, so it is truncated.
  static constexpr size_t MaxLength = 200;

  template <typename Range, typename PrintFn>
  void printList(const Range &Items, const char *Separator, PrintFn Print) {
    for (const auto &[Index, Item] : llvm::enumerate(Items)) {
      if (Text.ends_with("..."))
        return;
      Text += Index ? Separator : "";
      Print(Item);
    }
  }

  void printRecord(const RecordType *Record) {
    if (Record->Foreign) {
      Text += Record->Tag.str();
    } else if (Record->Tag) {
      Text += "struct " + Record->Tag.str().str();
    } else if (Record->AliasCount == 1) {
      Text += Record->Alias.str();
    } else {
      Text += "record ";
      printList(Record->Fields, ", ", [&](const FieldDecl *Field) {
        Text += Field->Name.str().str() + ": ";
        print(Field->Type);
      });
      Text += " end";
    }
  }

  void printRoutine(const RoutineType *Routine) {
    Text += Routine->Result->isVoid() ? "proc (" : "func (";
    printList(Routine->Parameters, ", ", [&](const ParameterType &Parameter) {
      Text += Parameter.Mode == PassingMode::Variable ? "var " : "";
      print(Parameter.Type);
    });
    Text += ")";
    if (!Routine->Result->isVoid()) {
      Text += ": ";
      print(Routine->Result);
    }
  }

  void printClass(const ClassType *T) {
    const ClassDecl *Class = T->Class;
    if (!Class->Name) {
      Text += "anonymous ";
      // After a syntax error a class can lack both a name and a supertype.
      if (const Type *Base = Class->Interfaces.empty() ? Class->Super : Class->Interfaces.front())
        print(Base);
      else
        Text += "class";
      return;
    }
    Text += Class->Name.str();
    if (T->Arguments.size() <= Class->OuterTypeParameterCount)
      return;
    Text += "<";
    printList(T->Arguments.drop_front(Class->OuterTypeParameterCount), ", ",
              [&](const Type *Argument) { print(Argument); });
    Text += ">";
  }

  void printVariable(const VariableType *Variable) {
    if (!Variable->Captured) {
      Text += Variable->Name.str();
      return;
    }
    Text += "capture of ";
    print(Variable->Captured);
  }

  void printWildcard(const WildcardType *Wildcard) {
    Text += "?";
    if (!Wildcard->Bound)
      return;
    Text += Wildcard->Direction == WildcardKind::Extends ? " extends " : " super ";
    print(Wildcard->Bound);
  }
};

} // namespace

std::string toString(const Type *T) {
  TypePrinter Printer;
  Printer.print(T);
  return std::move(Printer.Text);
}

std::string spell(const Type *T) { return "'" + toString(T) + "'"; }

} // namespace mincc
