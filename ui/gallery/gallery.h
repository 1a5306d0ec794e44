#pragma once

#include "ui/widgets/background_job.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QModelIndex;
class QTextBrowser;

namespace biotope {

class UserFolder;
struct PresetNote;

/// The presets and the user's own, each with a picture.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(const UserFolder& mine, QWidget* parent);

Q_SIGNALS:
    void chosen(const QString& source);
    /// The same, for a user who wants to see its rules.
    void chosenToRead(const QString& source);

private:
    void add(const QString& source, const PresetNote& note);
    void read(const QModelIndex& card);
    /// Shows those of the chosen subject that have all the words searched for.
    void filter();

    QListWidget* m_list;
    QLineEdit* m_search;
    QComboBox* m_subject;
    QTextBrowser* m_page;
    BackgroundJob m_job{2};
};

} // namespace biotope
