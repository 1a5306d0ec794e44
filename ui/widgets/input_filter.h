#pragma once

class QObject;

namespace biotope {

/// For the whole application: the wheel scrolls panels and never changes the control under the
/// pointer, Space plays and pauses even in a number box, and Enter presses the focused button.
void installInputFilter(QObject* owner);

} // namespace biotope
