// Builds types and classes for the layout tests, without a front end.
#pragma once

#include "mincc/AST/Context.h"

#include <gtest/gtest.h>

namespace mincc {

class TypeBuilder : public testing::Test {
protected:
  IdentifierTable Names;
  ASTContext AST{Names};
  const Type *Boolean = AST.makeBuiltinType(TypeKind::Boolean, "Boolean");
  const Type *Char = AST.makeBuiltinType(TypeKind::Integer, "Char", 8);
  const Type *Int = AST.makeBuiltinType(TypeKind::Integer, "int", 32, true);
  const Type *Integer = AST.makeBuiltinType(TypeKind::Integer, "Integer", 64, true);

  const RecordType *makeRecord(ArrayRef<const Type *> Types) {
    SmallVector<NamedField> Fields;
    for (const Type *T : Types)
      Fields.push_back({Names.get("f" + std::to_string(Fields.size())), {}, T});
    return AST.getRecordType(Fields);
  }

  ClassDecl *makeClass(const ClassDecl *Super, ArrayRef<const Type *> FieldTypes = {}) {
    auto *Class = AST.makeDecl<ClassDecl>({}, {});
    Class->Type = AST.getClassType(Class);
    Class->Super = Super ? Super->Type : nullptr;
    for (const Type *T : FieldTypes) {
      auto *Field = AST.makeDecl<FieldDecl>({}, {});
      Field->Type = T;
      Field->Index = Class->Fields.size();
      Class->Fields.push_back(Field);
    }
    return Class;
  }
};

} // namespace mincc
