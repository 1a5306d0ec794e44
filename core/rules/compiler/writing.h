// Changing the columns and places of oneself and of others.
#pragma once

#include "core/rules/compiler/access.h"

namespace biotope::rules {

void write(Translation& method, const Value& subject, const std::string& name, const Value& value,
           SourcePos pos);

/// Adds to another's state when all have stepped.
void giveTo(Translation& method, const Value& subject, const std::string& name, const Value& amount,
            SourcePos pos);

/// Gives a state its value in the newcomer that is made next. `pattern` stands for that one.
void provide(Translation& method, const Value& pattern, const std::string& name, const Value& value,
             SourcePos pos);

/// For a value that has been checked.
void setColumn(Translation& method, const Value& subject, const std::string& name,
               const Value& value);

/// Refuses a subject that is a cell or the World.
void checkIsAgent(const Translation& method, const Value& subject, const std::string& what,
                  SourcePos pos);

/// Refuses a move of something that cannot move now.
void checkMovable(Translation& method, const Value& subject, const std::string& what,
                  SourcePos pos);

/// Refuses a class whose parameter `cell` keeps its agents apart. Only its own requests keep to
/// that.
void checkHasNoOwnCells(const Class& owner, const std::string& what, SourcePos pos);

/// Sets a place that is known to be open.
void setPlace(Translation& method, const Value& subject, Register x, Register y);

void setVelocity(Translation& method, const Value& subject, const Value& velocity, SourcePos pos);

/// For a float or a vector that is to enter the world or a statistic.
void requireFinite(Translation& method, const Value& value, SourcePos pos);

/// Ends a method: what it has changed goes into the columns.
void storeChanges(Translation& method);

} // namespace biotope::rules
