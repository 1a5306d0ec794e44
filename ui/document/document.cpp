#include "ui/document/document.h"
#include "ui/document/recovery.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/protected_files.h"
#include "ui/widgets/qt_text.h"

#include <QFileInfo>
#include <QMessageBox>

namespace biotope {
namespace {

/// Save must not overwrite a preset, nor write to a file that is built in or that closing removes.
bool isUsersOwn(const QString& file)
{
    const QString folder = QFileInfo(file).absolutePath();
    return !file.isEmpty() && !file.startsWith(":/") && folder != Document::presets().path() &&
           folder != Recovery::folder();
}

} // namespace

Document::Document(DocumentSession& session, QWidget& window)
    : QObject(&window), m_session(session), m_window(window),
      m_recovery(new Recovery(session, this)), m_inputs(new ProtectedFiles(&window))
{
    const auto edited = [this] { setEdited(true); };
    connect(&session, &Session::applied, this, edited);
    connect(&session, &Session::edited, this, edited);
    connect(m_recovery, &Recovery::recovered, this, edited);
    connect(&session, &Session::opened, this, &Document::noteOpened);
    connect(&session, &Session::annotationsChanged, this, &Document::showTitle);
    connect(&session, &Session::saved, this, &Document::noteSaved);
    connect(&session, &Session::failed, this, [this] { m_afterSaving = nullptr; });
    setFile({});
}

void Document::open(const WorldSource& source, const std::function<void()>& then)
{
    leave([this, source, then] { m_session.open(source, then); });
}

// A restart begins a branch and can be undone, so it needs no question.
void Document::restart(std::optional<std::uint64_t> seed)
{
    m_session.restart(seed);
}

void Document::restoreStart()
{
    m_session.restoreStart();
}

void Document::restartFrom(std::function<WorldState(const Run&)> start)
{
    m_session.restartFrom(std::move(start));
}

void Document::offerRecovery()
{
    m_recovery->offer(&m_window);
}

void Document::leave(const std::function<void()>& proceed)
{
    if (!isUnsaved()) {
        proceed();
        return;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved World"),
                    ranLong() ? tr("This world has run for a long time. Save it first?")
                              : tr("This world has been changed. Save it first?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    if (const FramePointer& frame = m_session.frame()) {
        box.setInformativeText(
            tr("Without saving, its past and its branches are lost. Branches: %1.")
                .arg(frame->journal->branches.size()));
    }
    box.setObjectName("unsaved");
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) {
        proceed();
    } else if (answer == QMessageBox::Save && save()) {
        m_afterSaving = proceed;
    }
}

void Document::noteOpened(const Opened& world)
{

    if (world.restarted) {
        return;
    }
    m_savedSteps = 0;
    m_inputs->replace(world.inputs);
    const bool isRecovered = QFileInfo(toQt(world.file)).absolutePath() == Recovery::folder();
    setFile(isRecovered                    ? toQt(world.editor.documentPath)
            : isUsersOwn(toQt(world.file)) ? toQt(world.file)
                                           : QString());
    setEdited(false);
    if (isUsersOwn(toQt(world.source)) && !WorldSource{world.source}.isPreset()) {
        Q_EMIT fileUsed(toQt(world.source));
    }
}

void Document::noteSaved(const QString& path, SaveAs form)
{
    if (form == SaveAs::Snapshot) {
        setFile(path);
    }
    if ((form == SaveAs::Snapshot || form == SaveAs::Scenario || form == SaveAs::Lesson) &&
        isUsersOwn(path)) {
        Q_EMIT fileUsed(path);
    }
    // A lesson holds all that was built and written, though not the runs that tried it out.
    if (form == SaveAs::Lesson && (m_file.isEmpty() || QFileInfo(path) == QFileInfo(m_file))) {
        setEdited(false);
    }
    // A preset holds only the present.
    const bool hasBranches = m_session.frame() && m_session.frame()->journal->branches.size() > 1;
    if (form == SaveAs::Snapshot || (form == SaveAs::Preset && !hasBranches)) {
        m_savedSteps = m_session.frame() ? m_session.frame()->stepsTaken : 0;
        setEdited(false);
        if (const auto proceed = std::exchange(m_afterSaving, nullptr)) {
            proceed();
        }
    }
}

void Document::setEdited(bool edited)
{
    m_edited = edited;
    m_window.setWindowModified(edited);
}

bool Document::ranLong() const
{
    return m_session.frame() && m_session.frame()->stepsTaken >= m_savedSteps + stepsWorthKeeping;
}

bool Document::save()
{
    if (m_file.isEmpty()) {
        return saveAs(SaveAs::Snapshot);
    }
    m_session.save(m_file, SaveAs::Snapshot);
    return true;
}

bool Document::saveAs(SaveAs form)
{
    const QString path =
        form == SaveAs::Scenario
            ? askForSavePath(&m_window, tr("Save a Scenario"), tr("Scenarios (*.toml)"))
        : form == SaveAs::Lesson
            ? askForSavePath(&m_window, tr("Save the Lesson"),
                             tr("Lessons (*.biotope);;Lessons as text (*.toml)"))
            : askForSavePath(&m_window, tr("Save the World"), tr("Worlds (*.biotope)"), m_file);
    if (!path.isEmpty()) {
        m_session.save(path, form);
    }
    return !path.isEmpty();
}

void Document::saveAsPreset()
{
    const QString title = tr("Save as My Preset");
    const QString name =
        askForText(&m_window, title, tr("The world as it is now will appear among the presets as:"))
            .value_or(QString());
    if (const QString path = presets().claim(&m_window, title, name); !path.isEmpty()) {
        m_session.save(path, SaveAs::Preset);
    }
}

void Document::setFile(const QString& file)
{
    m_file = file;
    m_recovery->setDocumentPath(file.isEmpty() ? file : QFileInfo(file).absoluteFilePath());

    showTitle();
    Q_EMIT fileChanged();
}

void Document::showTitle()
{
    QString title = m_file.isEmpty() ? toQt(translatedContent(m_session.annotations().title))
                                     : QFileInfo(m_file).fileName();
    // Qt shows [*] as the mark of unsaved work, and two of them as the text itself.
    m_window.setWindowTitle(title.replace("[*]", "[*][*]") + "[*]");
}

} // namespace biotope
