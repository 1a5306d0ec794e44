#pragma once

#include <QStatusBar>

namespace biotope {

class ArenaView;
class Session;

class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Session& session, ArenaView& view);
};

} // namespace biotope
