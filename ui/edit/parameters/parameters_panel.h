#pragma once

#include "core/agents/ids.h"
#include "ui/edit/parameters/driven_rows.h"

#include <QWidget>
#include <map>

class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace biotope {

class ParameterRow;
class Session;
struct Frame;

/// Every parameter of the world, by population.
class ParametersPanel : public QWidget {
    Q_OBJECT

public:
    explicit ParametersPanel(Session& session);

    QSize sizeHint() const override { return {270, 400}; }

Q_SIGNALS:
    void restartWanted();

private:
    /// A population's parameters that matter most, or one group of the others.
    struct Section {
        QToolButton* heading;
        QToolButton* outer; ///< The population's heading, which may be the same.
        std::vector<ParameterRow*> rows;
    };

    void showValues(const Frame& frame);
    void rebuild(const Frame& frame);
    QToolButton* addHeading(const QString& name, const QString& title, bool outer, QLayout& layout);
    void filter();

    Session& m_session;
    QLineEdit* m_search;
    QScrollArea* m_area;
    QWidget* m_restartBanner;
    QLabel* m_help;
    std::vector<std::pair<Serial, QString>> m_keys;
    std::vector<Section> m_sections;
    ParameterRows m_rows;
    std::map<QString, bool>
        m_open; ///< What the user has opened and closed, by the headings' names.
};

} // namespace biotope
