// Reading what follows a dot: the columns, parameters and places of oneself and of others.
#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

inline const Value self{Type::Self};

/// Of oneself, another or a class. Null if only the world will tell.
const Class* classOf(const Translation& method, const Value& subject);

inline Value otherOf(Register reference, int populationRef)
{
    return {Type::Other, {reference, noRegister, noRegister, noRegister}, populationRef};
}

/// The same, but None if the reference is -1.
Value otherOrNone(Translation& method, Register reference, int populationRef);

Register referenceOf(Translation& method, const Value& agent);

Value read(Translation& method, const Value& subject, const std::string& name, SourcePos pos);

/// A state as it is stored, even if it stands for an agent.
Value readColumn(Translation& method, const Value& subject, const Member& member, SourcePos pos);

/// The cell of a Field that lies at a place.
Value cellAt(Translation& method, const Class& field, const Value& place, SourcePos pos);

/// Whose state `Town.richest` or `Grass.height` means: the World's, or the cell's under the agent.
/// Any other subject stays as it is.
Value holderOf(Translation& method, const Value& subject, SourcePos pos);

/// Refuses a subject that lives on no grid.
const Class& gridOf(const Translation& method, const Value& subject, const std::string& what,
                    SourcePos pos);

} // namespace biotope::rules
