#pragma once

#include "core/scenario/scenario.h"
#include "ui/edit/parameters/driven_rows.h"

#include <QWidget>

class QVBoxLayout;

namespace biotope {

class Session;
class ZoneInput;

/// The controls of one zone: its name, its edge, what it sets and who starts in it.
class ZoneEditor : public QWidget {
    Q_OBJECT

public:
    ZoneEditor(Session& session, ZoneInput& input, size_t zone);

    /// Differs if an editor for that zone would need other controls.
    static QStringList outlineOf(const Frame& frame, size_t zone);
    void showValues(const Frame& frame);
    void showDrivenValues(const Frame& frame) { biotope::showDrivenValues(m_rows, frame); }

private:
    void edit(const std::function<void(Habitat&, size_t zone)>& change);
    QWidget* nameRow(const Frame& frame, size_t zone);
    void setSolid(const Address& address, double solid);
    void addEdgeRow(const Zone& zone);
    void addValueRows(const Frame& frame, size_t zone);
    void addStarts(const Scenario& scenario, size_t zone);

    Session& m_session;
    ZoneInput& m_input;
    QString m_name;
    QVBoxLayout* m_layout;
    ParameterRow* m_edge = nullptr;
    bool m_draggingEdge = false;
    ParameterRows m_rows;
};

} // namespace biotope
