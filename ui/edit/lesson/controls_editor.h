#pragma once

#include "ui/edit/lesson/lesson_editor.h"

class QMenu;
class QPushButton;

namespace biotope {

/// Picks and labels the sliders and buttons of a lesson.
class ControlsEditor : public LessonEditor {
    Q_OBJECT

public:
    explicit ControlsEditor(Session& session);

private:
    void refresh() override;
    void fillMenu(QMenu& menu);
    QWidget* makeRow(const Lesson::Control& control, size_t index);

    QVBoxLayout* m_rows;
    QPushButton* m_add;
    Strings m_keys; ///< Those that the rows were made for.
};

} // namespace biotope
