#pragma once

#include <QWidget>

class QLineEdit;

namespace biotope {

class Document;
class Session;

/// Where a teacher titles a world, writes its pages, and picks its controls and charts.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Session& session, Document& document);

    QSize sizeHint() const override { return {340, 500}; }

Q_SIGNALS:
    void previewWanted();

private:
    void retitle(const QString& title);

    Session& m_session;
    QLineEdit* m_title;
    QLineEdit* m_description;
};

} // namespace biotope
