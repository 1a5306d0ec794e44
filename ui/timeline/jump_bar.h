#pragma once

#include <QWidget>

namespace biotope {

class Session;

/// Appears while a jump in time takes long, and can cancel it.
class JumpBar : public QWidget {
    Q_OBJECT

public:
    explicit JumpBar(Session& session);
};

} // namespace biotope
