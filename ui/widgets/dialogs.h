#pragma once

#include <QString>
#include <functional>
#include <optional>

class QWidget;

namespace biotope {

/// Empty if the user cancels. A name without an ending gets that of the chosen filter.
QString askForSavePath(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggested = {});

std::optional<QString> askForText(QWidget* parent, const QString& title, const QString& question,
                                  const QString& suggested = {});

/// Asks before something is lost, so a hurried Return says no.
bool confirm(QWidget* parent, const QString& title, const QString& question);

/// Tells the user, without stopping the window.
void showProblem(QWidget* parent, const QString& message);
/// Runs `action` and shows any Error that it throws. Returns whether there was none.
bool reporting(QWidget* parent, const std::function<void()>& action);

} // namespace biotope
