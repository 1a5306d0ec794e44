#pragma once

#include "core/scenario/lesson.h"

#include <QWidget>

class QLineEdit;
class QVBoxLayout;

namespace biotope {

class Session;

/// What the editors of a lesson's pages, controls and charts share.
class LessonEditor : public QWidget {
    Q_OBJECT

protected:
    explicit LessonEditor(Session& session);

    /// The lesson or its world has changed.
    virtual void refresh() = 0;

    /// Without what the world has lost.
    Lesson lesson() const;
    void edit(const std::function<void(Lesson&)>& change);
    /// Later, since one of its widgets may be in the middle of a click.
    static void empty(QLayout& layout);

    Session& session() const { return m_session; }

private:
    Session& m_session;
};

/// Shows a text of the world in the user's language, and leaves the cursor of one who types it.
void showUnlessTyping(QLineEdit& field, const std::string& text);

} // namespace biotope
