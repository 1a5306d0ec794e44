#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace biotope {

class Session;

/// Loads a file into a state of a field, and asks which if there are several. `asZone`, if given,
/// is offered as one more choice, and is taken at once by a world without fields.
void loadField(Session& session, QWidget& window, const QString& path,
               const std::function<void()>& asZone = {});

void askAndLoadField(Session& session, QWidget& window);

} // namespace biotope
