#pragma once

#include "core/world/serial.h"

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
    struct Section {
        QToolButton* heading;
        std::vector<ParameterRow*> rows;
    };

    void showValues(const Frame& frame);
    void rebuild(const Frame& frame);
    void filter();

    Session& m_session;
    QLineEdit* m_search;
    QScrollArea* m_area;
    QWidget* m_restartBanner;
    QLabel* m_help;
    std::vector<std::pair<Serial, QString>> m_keys;
    std::vector<Section> m_sections;
    std::map<QString, ParameterRow*> m_rows;
};

} // namespace biotope
