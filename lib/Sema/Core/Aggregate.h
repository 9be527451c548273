// Checks aggregates: the literals of fixed array types and record types.
#pragma once

#include "Checker.h"

namespace mincc::sema {

const Expr *checkArrayAggregate(Checker &C, const syntax::ArrayAggregateExpr *E);
const Expr *checkRecordAggregate(Checker &C, const syntax::RecordAggregateExpr *E);

} // namespace mincc::sema
