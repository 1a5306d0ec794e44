#pragma once

#include <QDialog>

class QTextBrowser;

namespace biotope {

/// Shows the pages of docs/, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// By its path in the project.
    void showPage(const QString& page);

private:
    void follow(const QUrl& link);
    void dress(const QUrl& page);

    QTextBrowser* m_browser;
};

} // namespace biotope
