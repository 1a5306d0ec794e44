#include "ui/arena/controls/view_controls.h"
#include "ui/arena/arena_view.h"
#include "ui/arena/controls/diagnostics.h"
#include "ui/arena/controls/legend.h"
#include "ui/arena/controls/name_tags.h"
#include "ui/session/session.h"
#include "ui/widgets/language.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/user_folder.h"
#include "ui/widgets/widgets.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace biotope {

namespace {

QAction* checkable(QAction* action, bool checked)
{
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

} // namespace

ViewControls::ViewControls(Session& session, ArenaView& arena, QMenu& menu, QToolBar& toolBar)
    : QObject(&menu), m_session(session), m_arena(arena)
{
    QAction* fit =
        makeAction(this, "fit", tr("&Fit the Arena"), Qt::Key_F, "fit", [this] { m_arena.fit(); });
    toolBar.addAction(fit);
    menu.addActions({fit,
                     makeAction(this, "zoomIn", tr("Zoom &In"), Qt::Key_Plus, {},
                                [this] { m_arena.zoom(1.5F); }),
                     makeAction(this, "zoomOut", tr("Zoom &Out"), Qt::Key_Minus, {},
                                [this] { m_arena.zoom(1 / 1.5F); }),
                     makeAction(this, "fullScreen", tr("Full &Screen"), Qt::Key_F11, {}, [this] {
                         m_arena.window()->setWindowState(m_arena.window()->windowState() ^
                                                          Qt::WindowFullScreen);
                     })});
    menu.addSeparator();
    addOverlays(menu);
    addOrnaments(menu);
    menu.addSeparator();
    addPreferences(menu);
    addOpenGl(menu);
    addLanguages(*menu.addMenu(tr("Lan&guage")));
}

void ViewControls::addOverlays(QMenu& menu)
{
    auto* names = new NameTags(m_session, m_arena);
    auto* legend = new Legend(m_session);
    auto* diagnostics = new Diagnostics(m_session, m_arena);
    m_arena.addOverlay(legend, Qt::AlignBottom | Qt::AlignLeft);
    m_arena.addOverlay(diagnostics, Qt::AlignTop | Qt::AlignLeft);
    menu.addActions(
        {checkable(
             makeAction(legend, "showLegend", tr("&Legend"), Qt::Key_L, {}, &QWidget::setVisible),
             true),
         checkable(makeAction(names, "showNames", tr("&Names"), {}, {}, &NameTags::setWanted),
                   true),
         checkable(makeAction(diagnostics, "showDiagnostics", tr("&Diagnostics"), Qt::Key_F3, {},
                              &Diagnostics::setShown),
                   false)});
}

void ViewControls::addOrnaments(QMenu& menu)
{
    const auto add = [&](const QString& name, const QString& text, bool Ornaments::* part) {
        const auto choose = [this, part](bool on) {
            m_session.changeRequest(
                [&](FrameRequest& request) { request.scene.ornaments.*part = on; });
        };
        const bool on = preferences().value("ornaments/" + name, true).toBool();
        choose(on);
        menu.addAction(checkable(makeAction(this, name, text, {}, {},
                                            [choose, name](bool wanted) {
                                                preferences().setValue("ornaments/" + name, wanted);
                                                choose(wanted);
                                            }),
                                 on));
    };
    menu.addSeparator();
    add("bodies", tr("Lifelike &Bodies"), &Ornaments::bodies);
    add("depth", tr("D&epth and Light"), &Ornaments::depth);
    add("moments", tr("Bites, Bi&rths and Deaths"), &Ornaments::moments);
    add("wakes", tr("Wa&kes"), &Ornaments::wakes);
}

void ViewControls::addPreferences(QMenu& menu)
{
    const auto choosePalette = [this](bool safe) {
        m_session.changeRequest(
            [safe](FrameRequest& request) { request.scene.palette.safe = safe; });
    };
    choosePalette(preferences().value("safe_palette").toBool());
    menu.addActions(
        {checkable(makeAction(this, "lightTheme", tr("Light &Theme"), {}, {},
                              [](bool light) {
                                  preferences().setValue("light_theme", light);
                                  applyTheme(preferredTheme());
                              }),
                   preferredTheme() == Theme::Light),
         checkable(makeAction(this, "safePalette", tr("&Colour-Blind-Safe Palette"), {}, {},
                              [choosePalette](bool safe) {
                                  preferences().setValue("safe_palette", safe);
                                  choosePalette(safe);
                              }),
                   m_session.request().scene.palette.safe)});
}

void ViewControls::addOpenGl(QMenu& menu)
{
    QAction* action = makeAction(this, "openGl", tr("Draw &with OpenGL"), {}, {}, [this](bool on) {
        preferences().setValue("opengl", on);
        m_arena.useOpenGl(on);
    });
    action->setStatusTip(tr("Faster with a graphics card, and slower without one."));
    menu.addAction(checkable(action, m_arena.usesOpenGl()));
    connect(&menu, &QMenu::aboutToShow, action, [this, action] {
        action->setEnabled(m_arena.hasOpenGl());
        action->setChecked(m_arena.usesOpenGl());
    });
}
void ViewControls::addLanguages(QMenu& menu)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& code, const QString& name) {
        group->addAction(checkable(makeAction(this, "language", name, {}, {},
                                              [this, code] {
                                                  preferences().setValue("language", code);
                                                  Q_EMIT m_session.notice(tr(
                                                      "The language changes at the next start."));
                                              }),
                                   preferences().value("language").toString() == code));
    };
    add({}, tr("As the System"));
    for (const Language& language : languages) {
        add(language.code, language.name);
    }
    menu.addActions(group->actions());
    menu.addSeparator();
    menu.addAction(tr("All but English are model-translated"))->setEnabled(false);
}

} // namespace biotope
