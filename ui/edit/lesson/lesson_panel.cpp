#include "ui/edit/lesson/lesson_panel.h"
#include "core/guide/preset_page.h"
#include "core/run/run.h"
#include "ui/document/document.h"
#include "ui/edit/lesson/charts_editor.h"
#include "ui/edit/lesson/controls_editor.h"
#include "ui/edit/lesson/pages_editor.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace biotope {

LessonPanel::LessonPanel(Session& session, Document& document)
    : m_session(session), m_title(new QLineEdit), m_description(new QLineEdit)
{
    m_title->setObjectName("worldTitle");
    m_title->setMaxLength(int(Lesson::maxTitleLetters));
    m_description->setObjectName("worldDescription");
    m_description->setPlaceholderText(tr("One sentence"));
    auto* form = new QFormLayout;
    form->addRow(tr("Title:"), m_title);
    form->addRow(tr("About:"), m_description);

    auto* parts = new QTabWidget;
    parts->setObjectName("lessonParts");
    parts->addTab(new PagesEditor(session), tr("Pages"));
    parts->addTab(scrolling(new ControlsEditor(session)), tr("Controls"));
    parts->addTab(scrolling(new ChartsEditor(session)), tr("Charts"));

    auto* buttons = new QHBoxLayout;
    addButton(
        buttons, "beginHere", tr("Begin Here"),
        tr("The lesson then starts with the creatures as they are now, and not with new ones."),
        [this, &document] {
            document.restartFrom([looks = m_session.request().scene.looks](const Run& run) {
                WorldState present = run.world().store();
                present.scenario.looks = looks;
                return present;
            });
            Q_EMIT m_session.edited();
            Q_EMIT m_session.notice(
                tr("The lesson now begins at this moment. A restart takes that back."));
        });
    addButton(buttons, "previewLesson", tr("Preview"),
              tr("Shows it as a pupil gets it. Your run is kept as a branch."),
              [this] { Q_EMIT previewWanted(); });
    addButton(buttons, "saveLesson", tr("Save…"), tr("Writes the one file that pupils need."),
              [&document] { document.saveAs(SaveAs::Lesson); });

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(form);
    layout->addWidget(parts, 1);
    layout->addLayout(buttons);

    connect(m_title, &QLineEdit::textEdited, this, &LessonPanel::retitle);
    connect(m_description, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.annotate(
            [&](Annotations& annotations) { annotations.description = toStd(text); });
    });
    connect(&session, &Session::annotationsChanged, this, [this] {
        showUnlessTyping(*m_title, m_session.annotations().title);
        showUnlessTyping(*m_description, m_session.annotations().description);
    });
}

void LessonPanel::retitle(const QString& title)
{
    m_session.annotate([&](Annotations& annotations) {
        // A preset's description was of the preset.
        if (m_session.frame() && PresetPage::of(annotations, *m_session.frame()->scenario)) {
            annotations.description.clear();
        }
        annotations.title = toStd(title);
    });
}

} // namespace biotope
