#pragma once

#include "core/base/bytes.h"

namespace biotope {

class World;
struct Scenario;

/// Such as "slime.trail0" and "grass.height".
QStringList fieldNames(const Scenario& scenario);
/// An InputError that suggests the nearest, unless the name is one of those.
void checkFieldName(const World& world, const QString& name);

/// A trail or a field's state, in its own units.
struct FieldArray {
    const char* type; ///< As NumPy names it.
    size_t rows;
    size_t columns;
    Bytes values;
};
FieldArray fieldOf(const World& world, const QString& name);
/// In NumPy's format.
void writeField(const World& world, const QString& name, const QString& path);

} // namespace biotope
