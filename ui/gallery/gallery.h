#pragma once

#include "ui/widgets/background_job.h"

#include <QDialog>

class QListWidget;

namespace biotope {

class UserFolder;

/// The presets and the user's own, each with a picture that is made by running it.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(const UserFolder& mine, QWidget* parent);

Q_SIGNALS:
    void chosen(const QString& source);

private:
    void add(const QString& source, const QString& title, const QString& description,
             const QString& advice);

    QListWidget* m_list;
    BackgroundJob m_job{2};
};

} // namespace biotope
