#pragma once

#include "core/run/live/requests.h"
#include "ui/widgets/user_folder.h"

#include <QObject>

namespace biotope {

class DocumentSession;
class ProtectedFiles;
class Recovery;

/// The open world as the user's work: its file, whether it is saved, and its recovery. Every action
/// that could drop work goes through here, and asks first.
class Document : public QObject {
    Q_OBJECT

public:
    /// A run this many steps past its file counts as work, though nobody has touched it.
    static constexpr std::uint64_t stepsWorthKeeping = 36000;
    /// The user's own presets.
    static UserFolder presets() { return {"presets", ".biotope"}; }

    /// It keeps the title of `window`.
    Document(DocumentSession& session, QWidget& window);

    /// The snapshot that save() overwrites, if there is one.
    const QString& file() const { return m_file; }
    bool isUnsaved() const { return m_edited || ranLong(); }

    /// `then` is called only if the world opens.
    void open(const WorldSource& source, const std::function<void()>& then = {});
    void restart(std::optional<std::uint64_t> seed = {});
    void restoreStart();
    /// `start` is called on the simulation's thread.
    void restartFrom(std::function<WorldState(const Run&)> start);
    /// Calls `proceed` at once, or after the world is saved, or never.
    void leave(const std::function<void()>& proceed);

    /// Both return false if the user cancels.
    bool save();
    bool saveAs(SaveAs form);
    void saveAsPreset();
    void offerRecovery();

Q_SIGNALS:
    void fileChanged();
    /// The user has opened something in order to read its rules.
    void rulesWanted();
    /// A file of the user's has been opened or saved.
    void fileUsed(const QString& path);

private:
    void noteOpened(const Opened& world);
    void noteSaved(const QString& path, SaveAs form);
    void setEdited(bool edited);
    void setFile(const QString& file);
    void showTitle();
    bool ranLong() const;

    DocumentSession& m_session;
    QWidget& m_window;
    Recovery* m_recovery;
    ProtectedFiles* m_inputs;
    QString m_file;

    bool m_edited = false;

    std::uint64_t m_savedSteps = 0;
    std::function<void()> m_afterSaving;
};

} // namespace biotope
