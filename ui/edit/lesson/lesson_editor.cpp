#include "ui/edit/lesson/lesson_editor.h"
#include "core/measure/lesson_keys.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"

#include <QLayout>
#include <QLineEdit>

namespace biotope {

LessonEditor::LessonEditor(Session& session) : m_session(session)
{
    const auto follow = [this] {
        if (m_session.frame()) {
            refresh();
        }
    };
    connect(&session, &Session::annotationsChanged, this, follow);
    connect(&session, &Session::scenarioChanged, this, follow);
}

Lesson LessonEditor::lesson() const
{
    return m_session.frame() ? mended(m_session.annotations().lesson, *m_session.frame()->scenario)
                             : Lesson();
}

void LessonEditor::edit(const std::function<void(Lesson&)>& change)
{
    Lesson changed = lesson();
    change(changed);
    m_session.annotate([&](Annotations& annotations) { annotations.lesson = changed; });
}

void LessonEditor::empty(QLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void showUnlessTyping(QLineEdit& field, const std::string& text)
{
    if (toStd(field.text()) != text) {
        field.setText(toQt(translatedContent(text)));
        field.setCursorPosition(0);
    }
}

} // namespace biotope
