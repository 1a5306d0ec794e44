#pragma once

#include "core/io/source.h"
#include "core/run/requests.h"
#include "ui/desktop/user_folder.h"

#include <QObject>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace biotope {

class Session;
class UnsavedWork;

/// Opening and saving worlds, and the window's title.
class FileControls : public QObject {
    Q_OBJECT

public:
    FileControls(Session& session, QWidget& window, QMenu& menu, QToolBar& toolBar);

    /// The user's own presets.
    static UserFolder presets() { return {"presets", ".biotope"}; }

    UnsavedWork& unsavedWork() const { return *m_unsaved; }
    /// Asks first, if work would be lost.
    void open(const QString& source);

private:
    void showGallery();
    void fillRecent(QMenu& menu);
    void askAndOpen();
    /// Both return false if the user cancels.
    bool save();
    bool saveAs(SaveAs form);
    void saveAsPreset();
    void setFile(const QString& file);
    static void remember(const QString& file);

    Session& m_session;
    QWidget& m_window;
    UnsavedWork* m_unsaved;
    QAction* m_revert;
    QString m_file; ///< The snapshot that Save overwrites.
    QString m_title;
};

} // namespace biotope
