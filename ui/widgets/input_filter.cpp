#include "ui/widgets/input_filter.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QSlider>

namespace biotope {
namespace {

class InputFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override
    {
        const auto key = [event] { return static_cast<QKeyEvent*>(event)->key(); };
        const bool isNumberBox =
            (event->type() == QEvent::Wheel || event->type() == QEvent::ShortcutOverride) &&
            qobject_cast<QAbstractSpinBox*>(target) != nullptr;
        if (event->type() == QEvent::Wheel &&
            (isNumberBox || qobject_cast<QSlider*>(target) != nullptr ||
             qobject_cast<QComboBox*>(target) != nullptr)) {
            event->ignore();
            return true;
        }
        // A tool's letter must not take a menu's, nor Esc a dialog's. The widget still gets the
        // event, for that is where a drop-down list looks for Enter.
        if (event->type() == QEvent::ShortcutOverride &&
            (QApplication::activePopupWidget() != nullptr ||
             qobject_cast<QDialog*>(QApplication::activeWindow()) != nullptr) &&
            (static_cast<QKeyEvent*>(event)->modifiers() &
             (Qt::ControlModifier | Qt::AltModifier)) == 0) {
            event->accept();
            return false;
        }
        if (event->type() == QEvent::ShortcutOverride && isNumberBox && key() == Qt::Key_Space) {
            event->ignore();
            return true;
        }
        if (event->type() == QEvent::KeyPress &&
            (key() == Qt::Key_Return || key() == Qt::Key_Enter)) {
            if (auto* button = qobject_cast<QAbstractButton*>(target);
                button != nullptr && qobject_cast<QDialog*>(button->window()) == nullptr) {
                button->click();
                return true;
            }
        }
        return false;
    }
};

} // namespace

void installInputFilter(QObject* owner)
{
    qApp->installEventFilter(new InputFilter(owner));
}

} // namespace biotope
