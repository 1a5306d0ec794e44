#include "ui/edit/lesson/pages_editor.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>

namespace biotope {

PagesEditor::PagesEditor(Session& session)
    : LessonEditor(session), m_pages(narrowComboBox(tr("Page"))),
      m_add(iconButton("add", tr("Add a page after this one"))),
      m_raise(iconButton("raise", tr("Move this page forward"))),
      m_remove(iconButton("remove", tr("Remove this page"))), m_title(new QLineEdit),
      m_text(new QPlainTextEdit), m_pauses(new QCheckBox(tr("Pause at step"))),
      m_until(wholeBox(tr("Pause at step"), 1, INT_MAX, 3600)), m_time(hintLabel())
{
    m_title->setObjectName("pageTitle");
    m_title->setPlaceholderText(tr("Title of the page, such as Predict"));
    m_title->setAccessibleName(m_title->placeholderText());
    m_title->setMaxLength(int(Lesson::maxTitleLetters));
    m_text->setObjectName("pageText");
    m_text->setPlaceholderText(
        tr("What pupils read. Write **bold**, *italic*, and - before the lines of a list."));
    m_text->setAccessibleName(tr("Text of the page"));
    m_text->setTabChangesFocus(true);
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(makeChooser());
    layout->addWidget(m_title);
    layout->addWidget(m_text, 1);
    layout->addLayout(makePause());

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& title) {
        editPage([&](Lesson::Page& page) { page.title = toStd(title); });
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, &PagesEditor::keepText);
    connect(&session, &Session::opened, this,
            [this](const Opened& world) { m_index = world.restarted ? m_index : 0; });
}

QLayout* PagesEditor::makeChooser()
{
    m_pages->setObjectName("pages");
    m_add->setObjectName("addPage");
    m_raise->setObjectName("raisePage");
    m_remove->setObjectName("removePage");
    auto* row = new QHBoxLayout;
    row->addWidget(m_pages, 1);
    for (QToolButton* button : {m_add, m_raise, m_remove}) {
        row->addWidget(button);
    }
    connect(m_pages, &QComboBox::activated, this, [this](int index) {
        m_index = size_t(index);
        refresh();
    });
    connect(m_add, &QToolButton::clicked, this, &PagesEditor::add);
    connect(m_remove, &QToolButton::clicked, this, &PagesEditor::remove);
    connect(m_raise, &QToolButton::clicked, this, [this] {
        edit([this](Lesson& changed) {
            std::swap(changed.pages[m_index], changed.pages[m_index - 1]);
            --m_index;
        });
        refresh();
    });
    return row;
}

QLayout* PagesEditor::makePause()
{
    m_pauses->setObjectName("pagePauses");
    m_until->setObjectName("pageUntil");
    m_until->setSingleStep(600);
    m_time->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_pauses);
    row->addWidget(m_until, 1);
    row->addWidget(m_time);
    const auto keep = [this] {
        editPage([this](Lesson::Page& page) {
            page.until = m_pauses->isChecked() ? std::uint64_t(m_until->value()) : 0;
        });
    };
    connect(m_pauses, &QCheckBox::clicked, this, keep);
    connect(m_until, &QSpinBox::valueChanged, this, keep);
    return row;
}

void PagesEditor::editPage(const std::function<void(Lesson::Page&)>& change)
{
    // What the world has lost stays in the lesson, for an undo may bring it back.
    session().annotate([&](Annotations& annotations) {
        std::vector<Lesson::Page>& pages = annotations.lesson.pages;
        pages.resize(std::max<size_t>(pages.size(), 1));
        change(pages[m_index]);
    });
}

void PagesEditor::keepText()
{
    const std::string text = toStd(m_text->toPlainText());
    if (letterCount(text) <= Lesson::maxTextLetters) {
        editPage([&](Lesson::Page& page) { page.text = text; });
        return;
    }
    Q_EMIT session().notice(tr("A page may have at most %1 letters.").arg(Lesson::maxTextLetters));
    refresh();
}

void PagesEditor::add()
{
    edit([this](Lesson& changed) {
        m_index += changed.pages.empty() ? 0 : 1;
        changed.pages.emplace(changed.pages.begin() + std::ptrdiff_t(m_index));
    });
    m_title->setFocus();
}

void PagesEditor::remove()
{
    if (m_text->document()->isEmpty() ||
        confirm(this, tr("Remove the Page"), tr("Remove this page and its text?"))) {
        edit([this](Lesson& changed) {
            changed.pages.erase(changed.pages.begin() + std::ptrdiff_t(m_index));
        });
    }
}

void PagesEditor::refresh()
{
    const std::vector<Lesson::Page>& pages = session().annotations().lesson.pages;
    m_index = std::min(m_index, std::max<size_t>(pages.size(), 1) - 1);
    m_pages->clear();
    for (const Lesson::Page& each : pages) {
        m_pages->addItem(
            toQt(filled("%1. %2", m_pages->count() + 1, translatedContent(each.title))));
    }
    m_pages->setCurrentIndex(int(m_index));
    m_add->setEnabled(pages.size() < Lesson::maxPages);
    m_raise->setEnabled(m_index > 0);
    m_remove->setEnabled(!pages.empty());

    const Lesson::Page page = pages.empty() ? Lesson::Page() : pages[m_index];
    const QSignalBlocker quietText(m_text);
    const QSignalBlocker quietStep(m_until);
    showUnlessTyping(*m_title, page.title);
    if (toStd(m_text->toPlainText()) != page.text) {
        m_text->setPlainText(toQt(translatedContent(page.text)));
    }
    m_pauses->setChecked(page.until > 0);
    m_until->setEnabled(page.until > 0);
    if (page.until > 0 && page.until != std::uint64_t(m_until->value())) {
        m_until->setValue(int(std::min<std::uint64_t>(page.until, INT_MAX)));
    }
    m_time->setText(
        clockText(m_until->value() * session().frame()->scenario->world.value(worldParameter.dt)));
}

} // namespace biotope
