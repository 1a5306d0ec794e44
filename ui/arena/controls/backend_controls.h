#pragma once

#include <QObject>

class QMenu;

namespace biotope {

class ArenaView;
class Session;

/// Chooses whether the processor or the graphics card steps the world, and says what follows from
/// that.
class BackendControls : public QObject {
    Q_OBJECT

public:
    BackendControls(Session& session, ArenaView& arena, QMenu& menu);
};

} // namespace biotope
