#pragma once

#include "core/history/timeline.h"

#include <QColor>

namespace biotope {

/// The same on the timeline and in the charts.
inline QColor markColour(Timeline::Mark::Cause cause)
{
    return QColor::fromRgb(std::array{0xffc857U, 0x98a3b1U, 0xff5d5dU}[size_t(cause)]);
}

/// Of events and cycles.
inline QColor scheduleColour()
{
    return QColor::fromRgb(0xb58cffU);
}

} // namespace biotope
