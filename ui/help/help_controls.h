#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace biotope {

class Manual;

/// The manual, the list of keys, and what Biotope is.
class HelpControls : public QObject {
    Q_OBJECT

public:
    HelpControls(QMainWindow& window, QMenu& menu);

private:
    void showManual(const QString& page);
    void showShortcuts();
    void showAbout();

    QMainWindow& m_window;
    Manual* m_manual = nullptr;
};

} // namespace biotope
