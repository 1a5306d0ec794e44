#pragma once

#include "core/base/bytes.h"
#include "core/scenario/command.h"
#include "core/space/raster.h"

namespace biotope {

class World;
struct Scenario;

/// Such as "slime.trail0" and "grass.height".
Strings fieldNames(const Scenario& scenario);
/// An InputError that suggests the nearest, unless the name is one of those.
void checkFieldName(const World& world, const std::string& name);

/// A trail or a field's state, in its own units.
struct FieldArray {
    const char* type; ///< As NumPy names it.
    size_t rows;
    size_t columns;
    Bytes values;
};
FieldArray fieldOf(const World& world, const std::string& name);
/// Those of fieldNames() that can be set: the states of fields.
Strings fillableNames(const Scenario& scenario);
/// The command that gives such a state these values. An InputError if they do not suit it.
SetField fillingOf(const World& world, const std::string& name, const Raster& raster);

/// In NumPy's format.
void writeField(const World& world, const std::string& name, const std::string& path);

} // namespace biotope
