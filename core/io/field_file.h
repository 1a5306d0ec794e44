#pragma once

#include <QStringList>

namespace biotope {

class World;

/// Such as "slime.trail0" and "grass.height".
QStringList fieldNames(const World& world);
/// An InputError that suggests the nearest, unless the name is one of those.
void checkFieldName(const World& world, const QString& name);
/// A trail or a field's state in NumPy's format, as rows × columns in its own units.
void writeField(const World& world, const QString& name, const QString& path);

} // namespace biotope
