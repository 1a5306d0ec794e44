#pragma once

#include "core/base/colour.h"

#include <QIcon>
#include <QPalette>

namespace biotope {

enum class Theme : std::uint8_t { Dark, Light };

QPalette paletteOf(Theme theme);
Theme preferredTheme();
void applyTheme(Theme theme);

/// One of resources/icons/actions.svg, in the colour of the theme's text.
QIcon icon(const QString& name);
QIcon swatch(Colour colour);

inline QColor toQColor(Colour colour)
{
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

inline Colour toColour(const QColor& colour)
{
    return Colour::hex(colour.rgb());
}

} // namespace biotope
