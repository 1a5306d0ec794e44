#pragma once

#include <QDialog>
#include <QThreadPool>
#include <atomic>

class QListWidget;

namespace biotope {

class UserFolder;

/// The presets and the user's own, each with a picture that is made by running it.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(const UserFolder& mine, QWidget* parent);
    ~Gallery() override;

Q_SIGNALS:
    void chosen(const QString& source);

private:
    void add(const QString& source, const QString& title, const QString& description,
             const QString& advice);

    QListWidget* m_list;
    std::atomic<bool> m_closing = false;
    QThreadPool m_background;
};

} // namespace biotope
