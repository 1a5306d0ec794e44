#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace biotope {

class LessonPlayer;
class MarkdownView;
class Session;

/// The lesson's present page, with buttons to turn it. A world without pages shows what is said of
/// it instead.
class PageView : public QWidget {
    Q_OBJECT

public:
    PageView(Session& session, LessonPlayer& player);

    /// By so many pages, if there are that many.
    void turn(int pages);

private:
    void refresh();

    Session& m_session;
    LessonPlayer& m_player;
    MarkdownView* m_text;
    QWidget* m_turning;
    QPushButton* m_back;
    QLabel* m_place;
    QPushButton* m_next;
};

} // namespace biotope
