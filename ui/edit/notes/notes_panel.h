#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace biotope {

class LessonPlayer;
class Session;
struct Opened;

/// Shows the world's page or its lesson's, and holds the notes that are saved with it.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    NotesPanel(Session& session, LessonPlayer& lesson);

    QSize sizeHint() const override { return {260, 300}; }

Q_SIGNALS:
    void lessonWanted();

private:
    void adopt(const Opened& world);
    void keep();

    Session& m_session;
    QPlainTextEdit* m_notes;
};

} // namespace biotope
