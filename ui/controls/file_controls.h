#pragma once

#include "core/run/requests.h"

#include <QObject>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace biotope {

class Session;

/// Opening and saving worlds, and the window's title.
class FileControls : public QObject {
    Q_OBJECT

public:
    FileControls(Session& session, QWidget& window, QMenu& menu, QToolBar& toolBar);

    /// Where the user's own presets are kept.
    static QString presetFolder();

private:
    void fillPresets(QMenu& menu);
    void open();
    void save();
    void saveAs(SaveAs form);
    void saveAsPreset();
    void setFile(const QString& file);

    Session& m_session;
    QWidget& m_window;
    QAction* m_revert;
    QString m_file; ///< The snapshot that Save overwrites.
    QString m_title;
};

} // namespace biotope
