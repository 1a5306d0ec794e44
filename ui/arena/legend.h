#pragma once

#include "core/world/kind_spec.h"

#include <QWidget>

namespace biotope {

class Session;

/// Says what the arena's colours mean.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(Session& session);

    QSize sizeHint() const override;

private:
    struct Line {
        QString before;
        QString after;
        ColourMode::Legend legend;
        Colour colour;

        bool operator==(const Line&) const = default;
    };

    void refresh();
    void paintEvent(QPaintEvent* event) override;
    static int sampleWidth(const Line& line);

    Session& m_session;
    std::vector<Line> m_lines;
    Palette m_palette;
};

} // namespace biotope
