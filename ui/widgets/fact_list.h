#pragma once

#include "core/agents/inspection.h"

#include <QWidget>

class QVBoxLayout;

namespace biotope {

/// Headings, and named values with optional bars. It reuses its rows, so it can change many times
/// a second. Each row's accessible name and description are its label and value.
class FactList : public QWidget {
    Q_OBJECT

public:
    struct Line {
        Inspection::Fact fact;
        bool heading = false;
        bool greyed = false;
        QColor bar; ///< By default the theme's highlight.
    };

    FactList();

    void setLines(const std::vector<Line>& lines);

private:
    class LineView;

    QVBoxLayout* m_layout;
    std::vector<LineView*> m_views;
};

} // namespace biotope
