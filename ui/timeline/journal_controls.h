#pragma once

#include <QObject>

class QMenu;
class QWidget;

namespace biotope {

class Session;

/// Undo, redo and bookmarking, in a menu.
class JournalControls : public QObject {
    Q_OBJECT

public:
    JournalControls(Session& session, QMenu& menu);

    /// Asks for a name for the present step.
    static void addBookmark(Session& session, QWidget* parent);
};

} // namespace biotope
