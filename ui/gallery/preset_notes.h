#pragma once

#include <QString>

namespace biotope {

struct Scenario;

/// What the gallery says of a preset, in the user's language.
struct PresetNote {
    QString title;
    QString description;
    QString advice; ///< Something to try.
    bool hasRules = false;
    QString subject;
    /// The question, the colours, things to try, what it leaves out and its source, as HTML.
    QString page;

    /// Any other world has its own words, and no advice.
    static PresetNote of(const Scenario& scenario);
};

/// A preset's title in the user's language; any other title as it is.
QString translatedTitle(const QString& title);

} // namespace biotope
