#pragma once

#include <QString>

namespace biotope {

/// What the gallery says of a preset, in the user's language.
struct PresetNote {
    QString title;
    QString description;
    QString advice; ///< Something to try.
    bool hasRules = false;

    static PresetNote of(const QString& preset);
};

/// A preset's title in the user's language; any other title as it is.
QString translatedTitle(const QString& title);

} // namespace biotope
