// Lists and tuples. Their length is known, so each item lives in registers of its own.
#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// Refuses one that is too long.
Value sequenceOf(Translation& method, Type type, std::vector<Value> items, SourcePos pos);

/// The items of a sequence, or of a range that is constant and short. Otherwise nothing.
std::optional<std::vector<Value>> knownItemsOf(Translation& method, const Value& value,
                                               SourcePos pos);

/// Any binary operator, with + and * for sequences.
Value combine(Translation& method, const std::string& sign, const Value& left, const Value& right,
              SourcePos pos);

/// Python's index, which may count from the end, as one that counts from 0. Otherwise a fault.
Register checkedIndex(Translation& method, const Value& index, Register length, SourcePos pos);

/// Gives what `work` gives for the index, which is under `length`. It takes a few branches to get
/// there, however long the list is.
Value forIndex(Translation& method, Register index, size_t length,
               const std::function<Value(size_t)>& work);

/// For an index that has been checked.
Value selectItem(Translation& method, const Value& sequence, Register index, SourcePos pos);

/// A copy of a list in which the item at a row of indices is another.
Value withItem(Translation& method, Value list, std::span<const Value> indices, const Value& item,
               SourcePos pos);

/// As it is given to a function or a loop, which must not change it.
Value borrowed(Value value);

/// Nothing unless it is enumerate or zip.
std::optional<Value> callOnSequences(Translation& method, const Arguments& call);

} // namespace biotope::rules
