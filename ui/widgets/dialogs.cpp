#include "ui/widgets/dialogs.h"
#include "core/text/error.h"
#include "ui/widgets/protected_files.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace biotope {

QString askForSavePath(QWidget* parent, const QString& title, const QString& filters,
                       const QString& suggested)
{
    QFileDialog dialog(parent, title, suggested, filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto adoptEnding = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1, 1).section(')', 0, 0).trimmed());
    };
    adoptEnding(filters);
    QObject::connect(&dialog, &QFileDialog::filterSelected, adoptEnding);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = dialog.selectedFiles().front();
    const QString form = dialog.defaultSuffix();
    const ProtectedFiles* inputs = ProtectedFiles::of(parent);
    const auto protect = [&] {
        if (form == "biotope") {
            inputs->protectFromSnapshot(toStd(path));
        } else if ((form != "toml" && form != "rules") ||
                   !sameName(toStd(QFileInfo(path).suffix()), toStd(form))) {
            inputs->protectFrom(toStd(path));
        }
    };
    return inputs == nullptr || reporting(parent, protect) ? path : QString();
}

QString askForInputPath(QWidget* parent, const QString& title, const QString& filters,
                        const QString& folder)
{
    const QString path = QFileDialog::getOpenFileName(parent, title, folder, filters);
    if (ProtectedFiles* inputs = ProtectedFiles::of(parent)) {
        inputs->add(toStd(path));
    }
    return path;
}

std::optional<QString> askForText(QWidget* parent, const QString& title, const QString& question,
                                  const QString& suggested)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(question);
    dialog.setTextValue(suggested);
    // Left to itself it is too narrow for its title.
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 56, 0);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue().simplified())
                                              : std::nullopt;
}

bool confirm(QWidget* parent, const QString& title, const QString& question)
{
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void showProblem(QWidget* parent, const QString& message)
{
    // A brush can meet the same limit many times a second; one message is enough.
    struct ProblemBox : QMessageBox {
        using QMessageBox::QMessageBox;
    };
    auto* box = dynamic_cast<ProblemBox*>(QApplication::activeModalWidget());
    if (box == nullptr) {
        box = new ProblemBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {},
                             QMessageBox::Ok, parent->window());
        box->setObjectName("problem");
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
    }
    box->setText(message);
    box->open();
}

bool reporting(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        showProblem(parent, toQt(error.message()));
        return false;
    }
}

} // namespace biotope
