#pragma once

#include "ui/arena/captions.h"

#include <QWidget>

namespace biotope {

class Session;

/// Shows the key to the arena's colours.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(Session& session);

    QSize sizeHint() const override { return m_key.size(fontMetrics()); }

private:
    void refresh();
    void paintEvent(QPaintEvent* event) override;

    Session& m_session;
    ColourKey m_key;
};

} // namespace biotope
