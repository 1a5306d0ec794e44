#include "ui/edit/rules/rules_page.h"
#include "core/io/scenario/rules_file.h"
#include "core/platform/files.h"
#include "core/text/encoding.h"
#include "ui/edit/rules/breakpoint_margin.h"
#include "ui/edit/rules/line_overlay.h"
#include "ui/widgets/dialogs.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>

namespace biotope {
namespace {

/// Nothing while the file is missing, as it is for a moment when an editor replaces it.
std::optional<QString> textAt(const QString& path)
{
    try {
        return toQt(readRules(toStd(path)).text);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

RulesPage::RulesPage(const RulesFile& file)
    : m_name(toQt(file.name)), m_watcher(new QFileSystemWatcher(this)),
      m_margin(new BreakpointMargin(*this, file.name)), m_overlay(new LineOverlay(*this))
{
    setAccessibleName(tr("Rules in %1").arg(m_name));
    setText(toQt(file.text));
    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    settled->setInterval(150);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, settled, qOverload<>(&QTimer::start));
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, settled, qOverload<>(&QTimer::start));
    connect(settled, &QTimer::timeout, this, &RulesPage::reload);
}

RulesFile RulesPage::file() const
{
    return {toStd(m_name), toStd(QString::fromStdString(plainText(toStd(text().toUtf8()))))};
}

QString RulesPage::folder() const
{
    return m_path.isEmpty() ? QString() : QFileInfo(m_path).path();
}

void RulesPage::setRunning(const std::optional<QString>& running)
{
    const bool follows = isApplied();
    m_running = running;
    if (follows) {
        revert();
    }
}

void RulesPage::revert()
{
    if (m_running && !isApplied()) {
        replaceText(*m_running);
    }
}

void RulesPage::attach(const QString& path)
{
    if (textAt(path) == toQt(file().text)) {
        follow(path);
    }
}

void RulesPage::follow(const QString& path)
{
    m_path = QFileInfo(path).absoluteFilePath();
    m_onDisk = toQt(file().text);
    m_watcher->addPaths({m_path, QFileInfo(m_path).path()});
}

void RulesPage::save(bool elsewhere)
{
    const QString path = elsewhere || m_path.isEmpty()
                             ? askForSavePath(this, tr("Save the Rules"), tr("Rules (*.rules)"),
                                              m_path.isEmpty() ? m_name : m_path)
                             : m_path;
    if (!path.isEmpty() && reporting(this, [&] { writeFile(toStd(path), file().text); })) {
        follow(path);
    }
}

void RulesPage::reload()
{
    const std::optional<QString> changed = textAt(m_path);
    if (!changed) {
        return;
    }
    m_watcher->addPath(m_path);
    if (changed == m_onDisk) {
        return;
    }
    const bool hasOwnChanges = m_onDisk != toQt(file().text) && changed != toQt(file().text);
    m_onDisk = changed;
    if (!hasOwnChanges ||
        confirm(
            this, tr("Changed Rules"),
            tr("Another program has changed %1. Replace your own changes with it?").arg(m_name))) {
        replaceText(*changed);
        Q_EMIT reloaded();
    }
}

} // namespace biotope
