#pragma once

#include "core/agents/ids.h"
#include "core/lab/behaviour_maps.h"
#include "ui/widgets/background_job.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace biotope {

class BehaviourView;
class Session;

/// What the pinned creature or its species does about food, prey and threats, beside an ancestor or
/// a naive brain.
class BehaviourPanel : public QWidget {
    Q_OBJECT

public:
    explicit BehaviourPanel(Session& session);

private:
    static constexpr size_t maxMaps = 3;

    struct Column {
        QLabel* note;
        std::array<BehaviourView*, maxMaps> maps;
        std::array<QLabel*, maxMaps + 1> sentences;
    };
    struct Finding {
        std::optional<BehaviourMaps> behaviour;
        QString note;
    };
    struct Cast;

    void refresh();
    void probe(const Cast& cast);
    void present(const std::array<Finding, 2>& findings);

    Session& m_session;
    QComboBox* m_subject;
    QComboBox* m_rival;
    QLabel* m_hint;
    QWidget* m_results;
    std::array<QLabel*, maxMaps> m_titles{};
    std::array<Column, 2> m_columns{};
    QString m_asked; ///< Stands for all that the latest question depends on.
    BackgroundJob m_job;
};

} // namespace biotope
