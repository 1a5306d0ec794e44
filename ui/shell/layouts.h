#pragma once

#include "ui/widgets/user_folder.h"

#include <QObject>

class QMainWindow;
class QMenu;

namespace biotope {

class Docks;
struct LayoutFile;

/// The built-in and the user's own layouts, and the one that returns at the next start.
class Layouts : public QObject {
    Q_OBJECT

public:
    Layouts(QMainWindow& window, Docks& docks, QMenu& menu);

    void open(const QString& path);
    void rememberLast();
    void restoreLast();

private:
    void apply(const LayoutFile& layout, const QString& source);

    void fillMenus();
    void save(const QString& path);

    QMainWindow& m_window;
    Docks& m_docks;
    UserFolder m_folder{"layouts", ".layout"};
    QMenu* m_mine;
    QMenu* m_deleting;
};

} // namespace biotope
