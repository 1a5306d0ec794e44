#pragma once

#include "core/history/chronicle.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace biotope {

class Session;

/// What has happened in this branch, with the latest on top. Choosing a line goes to its moment.
class ChroniclePanel : public QWidget {
    Q_OBJECT

public:
    explicit ChroniclePanel(Session& session);

    QSize sizeHint() const override { return {260, 200}; }

private:
    /// A chronicle, and when it was read.
    struct Reading {
        std::vector<ChronicleEntry> entries;
        Id branch = 0;
        std::uint64_t step = 0;
        double dt = 0;
    };

    void refresh();
    void take(Reading reading);
    void fill();
    void visit(int row);

    Session& m_session;
    QListWidget* m_list;
    QLabel* m_empty;
    Reading m_shown;
    bool m_safeColours = false;
};

} // namespace biotope
