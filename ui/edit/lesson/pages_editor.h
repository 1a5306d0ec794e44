#pragma once

#include "ui/edit/lesson/lesson_editor.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QSpinBox;
class QToolButton;

namespace biotope {

/// Edits one page of the lesson at a time. Typing into a lesson that has none makes the first.
class PagesEditor : public LessonEditor {
    Q_OBJECT

public:
    explicit PagesEditor(Session& session);

private:
    void refresh() override;
    QLayout* makeChooser();
    QLayout* makePause();
    void editPage(const std::function<void(Lesson::Page&)>& change);
    void add();
    void remove();
    void keepText();

    size_t m_index = 0;
    QComboBox* m_pages;
    QToolButton* m_add;
    QToolButton* m_raise;
    QToolButton* m_remove;
    QLineEdit* m_title;
    QPlainTextEdit* m_text;
    QCheckBox* m_pauses;
    QSpinBox* m_until;
    QLabel* m_time;
};

} // namespace biotope
