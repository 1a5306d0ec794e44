#pragma once

#include <QString>
#include <functional>
#include <optional>

class QWidget;

namespace biotope {

/// Empty if the user cancels. A name without an ending gets that of the chosen filter. A file that
/// the world has read is refused, unless it is a snapshot, a scenario or rules being saved as such.
QString askForSavePath(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggested = {});

/// For a file that the world is to read, and that no output may then replace.
QString askForInputPath(QWidget* parent, const QString& title, const QString& filters,
                        const QString& folder = {});
std::optional<QString> askForText(QWidget* parent, const QString& title, const QString& question,
                                  const QString& suggested = {});

/// Asks before something is lost, so a hurried Return says no.
bool confirm(QWidget* parent, const QString& title, const QString& question);

/// Tells the user, without stopping the window.
void showProblem(QWidget* parent, const QString& message);
/// Runs `action` and shows any Error that it throws. Returns whether there was none.
bool reporting(QWidget* parent, const std::function<void()>& action);

} // namespace biotope
