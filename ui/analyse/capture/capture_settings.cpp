#include "ui/analyse/capture/capture_settings.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>

namespace biotope {

CaptureSettings CaptureSettings::stored()
{
    const auto chosen = [](const char* key, bool usual) {
        return preferences().value(key, usual).toBool();
    };
    const QSize size = preferences().value("capture/size").toSize();
    return {size.isEmpty() ? QSize()
                           : size.expandedTo({minSide, minSide}).boundedTo({maxSide, maxSide}),
            {chosen("capture/legend", false), chosen("capture/clock", false),
             chosen("capture/names", true)}};
}

void CaptureSettings::store() const
{
    preferences().setValue("capture/size", size);
    preferences().setValue("capture/legend", captions.legend);
    preferences().setValue("capture/clock", captions.clock);
    preferences().setValue("capture/names", captions.names);
}

Film CaptureSettings::film() const
{
    return {std::max(size.width(), 0), std::max(size.height(), 0),
            [choice = captions](Image& image, const Captions& texts) {
                writeCaptions(image, texts, choice);
            }};
}

CaptureDialog::CaptureDialog(QSize ofArena, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Pictures and Videos"));
    setAttribute(Qt::WA_DeleteOnClose);
    const CaptureSettings before = CaptureSettings::stored();
    auto* form = new QFormLayout(this);

    auto* sizes = new QComboBox;
    sizes->setObjectName("size");
    sizes->addItem(tr("As the arena on the screen"), QSize());
    for (const auto& [name, size] : {std::pair{"HD", QSize(1280, 720)},
                                     {"Full HD", QSize(1920, 1080)},
                                     {"4K", QSize(3840, 2160)}}) {
        sizes->addItem(toQt(filled("%1 (%2 × %3)", name, size.width(), size.height())), size);
    }
    sizes->addItem(tr("Another size"), before.size.isEmpty() ? ofArena : before.size);
    form->addRow(tr("&Size:"), sizes);
    const auto addSide = [form](const char* name, const QString& label) {
        QSpinBox* box = wholeBox(QString(label).remove('&'), CaptureSettings::minSide,
                                 CaptureSettings::maxSide, CaptureSettings::minSide);
        box->setObjectName(name);
        form->addRow(label, box);
        return box;
    };
    QSpinBox* across = addSide("width", tr("&Width:"));
    QSpinBox* down = addSide("height", tr("&Height:"));
    const auto showSize = [=] {
        const QSize size = sizes->currentIndex() == 0 ? ofArena : sizes->currentData().toSize();
        across->setValue(size.width());
        down->setValue(size.height());
        across->setEnabled(sizes->currentIndex() == sizes->count() - 1);
        down->setEnabled(across->isEnabled());
    };
    sizes->setCurrentIndex(std::max(sizes->findData(before.size), 0));
    showSize();
    connect(sizes, &QComboBox::currentIndexChanged, this, showSize);

    const auto addSwitch = [form](const char* name, const QString& label, bool on) {
        auto* box = new QCheckBox(label);
        box->setObjectName(name);
        box->setChecked(on);
        form->addRow(box);
        return box;
    };
    QCheckBox* legend = addSwitch("legend", tr("With the &legend"), before.captions.legend);
    QCheckBox* clock = addSwitch("clock", tr("With a &clock"), before.captions.clock);
    QCheckBox* names =
        addSwitch("names", tr("With the &names of creatures"), before.captions.names);
    form->addRow(hintLabel(tr("A picture of any size shows all that the arena does.")));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=] {
        across->interpretText();
        down->interpretText();
        CaptureSettings{sizes->currentIndex() == 0 ? QSize()
                                                   : QSize(across->value(), down->value()),
                        {legend->isChecked(), clock->isChecked(), names->isChecked()}}
            .store();
    });
}

} // namespace biotope
