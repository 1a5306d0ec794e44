#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace biotope {

class Session;
struct Opened;

/// Says what the world is and what to try, and holds the notes that are saved with it.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(Session& session);

    QSize sizeHint() const override { return {260, 150}; }

private:
    void adopt(const Opened& world);
    void keep();

    Session& m_session;
    QLabel* m_description;
    QLabel* m_advice;
    QPlainTextEdit* m_notes;
};

} // namespace biotope
