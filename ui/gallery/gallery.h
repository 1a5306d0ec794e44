#pragma once

#include "ui/widgets/background_job.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QModelIndex;

namespace biotope {

class UserFolder;
struct Scenario;
class MarkdownView;

/// The presets and the user's own, each with a picture.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(const UserFolder& mine, QWidget* parent);

    void showLessons();

Q_SIGNALS:
    void chosen(const QString& source);
    /// The same, for a user who wants to see its rules.
    void chosenToRead(const QString& source);

private:
    /// In the user's language.
    struct Entry {
        QString title;
        QString description;
        QString subject;
        QString advice; ///< Something to try.
        QString page;   ///< Markdown
        bool hasRules = false;
    };

    static Entry entryOf(const Scenario& preset);
    void add(const QString& source, const Entry& note);
    void read(const QModelIndex& card);
    /// Shows those of the chosen subject that have all the words searched for.
    void filter();

    QListWidget* m_list;
    QLineEdit* m_search;
    QComboBox* m_subject;
    MarkdownView* m_page;
    BackgroundJob m_job{2};
};

} // namespace biotope
