#include "ui/lesson/page_view.h"
#include "core/guide/preset_page.h"
#include "ui/lesson/lesson_player.h"
#include "ui/session/session.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace biotope {

PageView::PageView(Session& session, LessonPlayer& player)
    : m_session(session), m_player(player), m_text(new MarkdownView), m_turning(new QWidget),
      m_back(new QPushButton(tr("Back"))), m_place(hintLabel()), m_next(new QPushButton(tr("Next")))
{
    m_text->setObjectName("page");
    m_text->setAccessibleName(tr("About this world"));
    m_back->setObjectName("backPage");
    m_next->setObjectName("nextPage");
    m_back->setToolTip(QKeySequence(Qt::ALT | Qt::Key_Left).toString(QKeySequence::NativeText));
    m_next->setToolTip(QKeySequence(Qt::ALT | Qt::Key_Right).toString(QKeySequence::NativeText));
    m_place->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout(m_turning);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_back);
    row->addWidget(m_place, 1);
    row->addWidget(m_next);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_turning);
    m_turning->hide();

    connect(m_back, &QPushButton::clicked, this, [this] { turn(-1); });
    connect(m_next, &QPushButton::clicked, this, [this] { turn(1); });
    connect(&player, &LessonPlayer::pageChanged, this, &PageView::refresh);
    connect(&session, &Session::annotationsChanged, this, &PageView::refresh);
    connect(&session, &Session::scenarioChanged, this, &PageView::refresh);
}

void PageView::turn(int pages)
{
    if (const size_t wanted = m_player.page() + size_t(pages);
        wanted < m_session.annotations().lesson.pages.size()) {
        m_player.turnTo(wanted);
    }
}

void PageView::refresh()
{
    const std::vector<Lesson::Page>& pages = m_session.annotations().lesson.pages;
    m_turning->setVisible(pages.size() > 1);
    if (pages.empty()) {
        m_text->show(m_session.frame()
                         ? pageText(m_session.annotations(), *m_session.frame()->scenario)
                         : std::string());
        return;
    }
    const size_t index = m_player.page();
    m_text->show(pageText(pages[index]));
    m_place->setText(filled(tr("%1 of %2"), index + 1, pages.size()));
    // A button that is switched off would pass the keyboard on to a slider.
    if (QPushButton* spent = index == 0                  ? m_back
                             : index + 1 == pages.size() ? m_next
                                                         : nullptr;
        spent != nullptr && spent->hasFocus()) {
        m_text->setFocus();
    }
    m_back->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < pages.size());
}

} // namespace biotope
