#pragma once

// What follows a dot: the columns, parameters and places of oneself and of others.

#include "core/rules/compiler/translation.h"

namespace biotope::rules {

inline const Value self{Type::Self};

/// Of oneself, another or a class. Null if only the world will tell.
const Class* classOf(const Translation& method, const Value& subject);

Value read(Translation& method, const Value& subject, const std::string& name, SourcePos pos);
void write(Translation& method, const std::string& name, const Value& value, SourcePos pos);
/// The cell of a Field that lies at a place.
Value cellAt(Translation& method, const Class& field, const Value& place, SourcePos pos);

/// Refuses a move of something that cannot move now.
void checkMovable(const Translation& method, const std::string& what, SourcePos pos);
/// Sets a place that is known to be open.
void setPlace(Translation& method, Register x, Register y);
void setVelocity(Translation& method, const Value& velocity, SourcePos pos);
/// For a float or a vector that is to enter the world or a statistic.
void requireFinite(Translation& method, const Value& value, SourcePos pos);

/// Ends a method: what it has changed goes into the columns.
void storeChanges(Translation& method);

} // namespace biotope::rules
