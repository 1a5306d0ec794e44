#pragma once

#include "core/base/colour.h"

#include <QVector2D>
#include <QVector3D>

namespace biotope {

inline QVector2D uniformOf(Vec2 vector)
{
    return {vector.x, vector.y};
}

inline QVector3D uniformOf(Colour colour)
{
    return QVector3D(colour.red, colour.green, colour.blue) / 255;
}

} // namespace biotope
