#pragma once

#include <functional>

class QWidget;

namespace biotope {

class Session;

/// Calls `refresh` after frames while the widget is visible, at most once in `milliseconds`. The
/// last frame is never missed, so a paused world is shown as it is.
void onFrames(Session& session, QWidget* widget, int milliseconds, std::function<void()> refresh);

} // namespace biotope
