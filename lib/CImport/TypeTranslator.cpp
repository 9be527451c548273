// A C type becomes the language's own type if that has the same values and representation, and
// otherwise a foreign type. A struct keeps Clang's layout.
#include "TypeTranslator.h"

#include "mincc/CImport/Diagnostics.h"
#include "mincc/Runtime/ABI.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Decl.h"
#include "clang/AST/RecordLayout.h"

namespace mincc::cimport {

using clang::QualType;
using syntax::LiteralKind;

/// The same limit as for the program's own types, which both targets can address.
static constexpr int64_t MaxTypeSize = int64_t{1} << 30;

static std::string printType(QualType T, const clang::ASTContext &Context) {
  clang::PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.AnonymousTagLocations = false; // The output must not depend on where the header is.
  return T.getAsString(Policy);
}

const Type *TypeTranslator::translate(QualType T) {
  const Type *Result = getOrCreateType(T);
  while (!PendingPointers.empty()) {
    auto [Pointer, Pointee] = PendingPointers.pop_back_val();
    Pointer->Pointee = getOrCreateType(QualType(Pointee, 0));
  }
  return Result;
}

const Type *TypeTranslator::getOrCreateType(QualType T) {
  clang::ASTContext &Context = Headers.getContext();
  clang::Qualifiers Qualifiers;
  T = Context.getUnqualifiedArrayType(T.getCanonicalType(), Qualifiers).getCanonicalType();
  if (auto Found = Types.find(T.getTypePtr()); Found != Types.end())
    return Found->second;
  const Type *Result = makeType(T);
  return Types[T.getTypePtr()] = Result;
}

bool TypeTranslator::isOverAligned(QualType T) const {
  return Env.CInterop.StoresValuesOnHeap && T->isRecordType() &&
         Headers.getContext().getTypeAlignInChars(T).getQuantity() > abi::ObjectAlignment;
}

const Type *TypeTranslator::makeType(QualType Canonical) {
  clang::ASTContext &Context = Headers.getContext();
  if (Canonical->isVoidType())
    return AST.VoidType;
  if (Canonical->isIncompleteType() || !Canonical->isConstantSizeType() ||
      Canonical->isFunctionType() || Canonical->isPlaceholderType())
    return nullptr;
  if (Canonical->isBooleanType())
    return Env.literalType(LiteralKind::Boolean);
  if (Canonical->isIntegerType())
    return Canonical->isBitIntType() ? nullptr : makeInteger(Canonical);
  if (Canonical == Context.FloatTy)
    return makeFloat(LiteralKind::Float, "float", 32);
  if (Canonical == Context.DoubleTy)
    return makeFloat(LiteralKind::Double, "double", 64);
  if (Canonical->isPointerType())
    return makePointer(Canonical);

  int64_t Size = Context.getTypeSizeInChars(Canonical).getQuantity();
  if (Size == 0 || Size > MaxTypeSize || isOverAligned(Canonical))
    return nullptr;
  if (const clang::ConstantArrayType *Array = Context.getAsConstantArrayType(Canonical)) {
    const Type *Element = getOrCreateType(Array->getElementType());
    return Element ? AST.getFixedArrayType(Element, Array->getZExtSize()) : nullptr;
  }
  return Canonical->isRecordType() ? makeRecord(Canonical) : nullptr;
}

static const Type *makeForeignScalar(ASTContext &AST, TypeKind Kind, StringRef Name, unsigned Bits,
                                     bool IsSigned = false) {
  return AST.make<BuiltinType>(Type{.Kind = Kind, .IsForeign = true}, AST.Names.get(Name).str(),
                               Bits, IsSigned);
}

const Type *TypeTranslator::makeInteger(QualType Canonical) {
  clang::ASTContext &Context = Headers.getContext();
  unsigned Bits = Context.getTypeSize(Canonical);
  bool IsSigned = Canonical->isSignedIntegerOrEnumerationType();
  const BuiltinType *Character = Env.literalType(LiteralKind::Character);
  const BuiltinType *Integer = Env.literalType(LiteralKind::Integer);
  if (Canonical == Context.CharTy && Character && Character->Bits == Bits)
    return Character;
  if (Integer->Bits == Bits && Integer->IsSigned == IsSigned && !Env.MaxInteger)
    return Integer;
  if (Bits > 64)
    return nullptr;
  // Integers of the same width and signedness are one type, regardless of spelling or enum.
  QualType Standard = Context.getIntTypeForBitwidth(Bits, IsSigned);
  if (Standard != Canonical && Canonical != Context.CharTy)
    return getOrCreateType(Standard);
  return makeForeignScalar(AST, TypeKind::Integer, printType(Canonical, Context), Bits, IsSigned);
}

const Type *TypeTranslator::makeFloat(LiteralKind Kind, StringRef Name, unsigned Bits) {
  const Type *Builtin = Env.literalType(Kind);
  return Builtin ? Builtin : makeForeignScalar(AST, TypeKind::Float, Name, Bits);
}

const Type *TypeTranslator::makePointer(QualType Canonical) {
  clang::ASTContext &Context = Headers.getContext();
  clang::Qualifiers Qualifiers;
  QualType Pointee = Context.getUnqualifiedArrayType(Canonical->getPointeeType(), Qualifiers);
  bool IsConst = Qualifiers.hasConst();
  QualType Normalized = Context.getPointerType(IsConst ? Pointee.withConst() : Pointee);
  if (!Context.hasSameType(Normalized, Canonical))
    return getOrCreateType(Normalized);

  auto *Pointer = AST.make<ForeignPointerType>();
  Pointer->Kind = TypeKind::Pointer;
  Pointer->IsForeign = true;
  Pointer->Name = AST.Names.get(printType(Canonical, Context)).str();
  if (IsConst)
    Pointer->NonConst = cast<ForeignPointerType>(getOrCreateType(Context.getPointerType(Pointee)));
  PendingPointers.emplace_back(Pointer, Pointee.getTypePtr());
  return Pointer;
}

struct TypeTranslator::Members {
  ForeignLayout Layout;
  SmallVector<NamedField> Fields;
  SmallVector<uint64_t> Offsets;
  SmallVector<std::pair<Identifier, ImportFailure>> Omitted;
};

/// The members of an anonymous struct or union in \p Record are flattened into it, as in C.
void TypeTranslator::addMembers(const clang::RecordDecl *Record, uint64_t Offset, Members &Result) {
  clang::ASTContext &Context = Headers.getContext();
  const clang::ASTRecordLayout &Layout = Context.getASTRecordLayout(Record);
  Result.Layout.HasOverlap |= Record->isUnion();
  for (const clang::FieldDecl *Member : Record->fields()) {
    QualType CType = Member->getType();
    uint64_t MemberOffset = Offset + (Layout.getFieldOffset(Member->getFieldIndex()) / CHAR_BIT);
    if (Member->isAnonymousStructOrUnion()) {
      addMembers(CType->getAsRecordDecl(), MemberOffset, Result);
      continue;
    }
    Identifier Name = Spellings.spell(Member->getName());
    const Type *T = Member->isBitField() ? nullptr : getOrCreateType(CType);
    uint64_t Alignment =
        T ? Context.getTypeAlignInChars(CType.getCanonicalType()).getQuantity() : 1;
    if (!T) {
      Result.Omitted.emplace_back(Name, Member->isBitField() ? ImportFailure{&diag::BitField}
                                                             : getImportFailure(CType));
    } else if (T->isAggregate() &&
               llvm::MinAlign(Result.Layout.Alignment, MemberOffset) < Alignment) {
      Result.Omitted.emplace_back(
          Name, ImportFailure{&diag::MisalignedMember, printType(CType, Context)});
    } else {
      // A member whose C name is this spelling takes precedence.
      bool IsTaken = Name.str() != Member->getName() &&
                     !Record->lookup(&Context.Idents.get(Name.str())).empty();
      Result.Fields.push_back({IsTaken ? AST.Names.get(Member->getName()) : Name, {}, T});
      Result.Offsets.push_back(MemberOffset);
    }
  }
}

const Type *TypeTranslator::makeRecord(QualType Canonical) {
  clang::ASTContext &Context = Headers.getContext();
  const clang::RecordDecl *Record = Canonical->getAsRecordDecl()->getDefinition();
  const clang::ASTRecordLayout &Layout = Context.getASTRecordLayout(Record);
  Members Collected;
  Collected.Layout.Size = Layout.getSize().getQuantity();
  Collected.Layout.Alignment = Layout.getAlignment().getQuantity();
  addMembers(Record, 0, Collected);
  Collected.Layout.Offsets = AST.copy(Collected.Offsets);
  Collected.Layout.HasOmittedMembers = !Collected.Omitted.empty();
  const RecordType *Result =
      AST.makeRecordType(AST.Names.get(printType(Canonical, Context)), Collected.Fields,
                         AST.make<ForeignLayout>(Collected.Layout));
  for (auto &[Name, Failure] : Collected.Omitted)
    OmittedMembers.try_emplace({Result, Name}, std::move(Failure));
  return Result;
}

const ImportFailure *TypeTranslator::findOmittedMember(const RecordType *Record,
                                                       Identifier Name) const {
  auto Found = OmittedMembers.find({Record, Name});
  return Found == OmittedMembers.end() ? nullptr : &Found->second;
}

ImportFailure TypeTranslator::getImportFailure(QualType Untranslatable) const {
  QualType T = Untranslatable.getCanonicalType().getUnqualifiedType();
  const auto *Message = &diag::UnsupportedCType;
  if (T->isRecordType() && T->isIncompleteType())
    Message = &diag::IncompleteCType;
  else if (isOverAligned(T))
    Message = &diag::OverAlignedCType;
  return {Message, printType(T, Headers.getContext())};
}

} // namespace mincc::cimport
