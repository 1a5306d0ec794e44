#pragma once

#include <QObject>
#include <QTimer>
#include <memory>

class QLockFile;
class QWidget;

namespace biotope {

class DocumentSession;
struct Scenario;

/// Saves the world now and then to a file that a clean exit removes. One that is left, and that no
/// running program holds, is from a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(DocumentSession& session, QObject* parent);
    ~Recovery() override;

    static QString folder();

    /// Offers the worlds that crashes left, the latest first, until one is taken.
    void offer(QWidget* parent);
    /// The file that a recovered world is to be saved to again.
    void setDocumentPath(const QString& path);
    /// If the world has changed since the last time.
    void saveNow();

Q_SIGNALS:
    void recovered();

private:
    void recover(const QString& path, const std::shared_ptr<QLockFile>& lock);

    DocumentSession& m_session;
    QString m_path;
    QString m_documentPath;
    std::shared_ptr<QLockFile> m_lock;
    QTimer m_timer;
    std::shared_ptr<const Scenario> m_savedScenario;
    std::uint64_t m_savedStep = 0;
};

} // namespace biotope
