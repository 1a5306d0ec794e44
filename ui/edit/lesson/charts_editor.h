#pragma once

#include "ui/edit/lesson/lesson_editor.h"

class QMenu;
class QPushButton;

namespace biotope {

class Chartable;

/// Picks the charts of a lesson, and their curves.
class ChartsEditor : public LessonEditor {
    Q_OBJECT

public:
    explicit ChartsEditor(Session& session);

private:
    void refresh() override;
    void offerCharts(QMenu& menu);
    void offerCurves(QMenu& menu, size_t chart);
    QWidget* makeCard(const Lesson::Chart& chart, size_t index, const Chartable& chartable);

    QVBoxLayout* m_cards;
    QPushButton* m_add;
    std::vector<Strings> m_curves; ///< Those that the cards were made for.
};

} // namespace biotope
