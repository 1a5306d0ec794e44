#include "ui/inspect/creature/gene_editor.h"
#include "core/text/text.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace biotope {

std::optional<Heredity> askForGenes(QWidget* parent, const std::vector<GeneSpec>& genes,
                                    const Heredity& present)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(toQt(Text::tr("Edit Genes")));
    auto* layout = new QGridLayout(&dialog);
    Heredity changed{present.kind};
    constexpr int rowsInAColumn = 8;
    for (int index = 0; index < int(genes.size()); ++index) {
        const GeneSpec& gene = genes[size_t(index)];
        const double ticks = gene.whole ? 1 : 1000;
        auto* number = new QDoubleSpinBox;
        number->setObjectName(toQt(gene.key));
        number->setDecimals(gene.whole ? 0 : 3);
        number->setSingleStep(gene.whole ? 1 : 0.05);
        number->setRange(gene.range.low, gene.range.high);
        number->setValue(present.genes.at(gene.key));
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setMinimumWidth(110);
        slider->setFocusPolicy(Qt::NoFocus);
        slider->setRange(int(std::lround(gene.range.low * ticks)),
                         int(std::lround(gene.range.high * ticks)));
        slider->setValue(int(std::lround(number->value() * ticks)));
        QObject::connect(slider, &QSlider::valueChanged, number,
                         [=](int tick) { number->setValue(tick / ticks); });
        QObject::connect(number, &QDoubleSpinBox::valueChanged, slider,
                         [&changed, &gene, slider, ticks](double value) {
                             changed.genes[gene.key] = value;
                             const QSignalBlocker quiet(slider);
                             slider->setValue(int(std::lround(value * ticks)));
                         });
        int column = index / rowsInAColumn * 3;
        for (QWidget* part :
             std::initializer_list<QWidget*>{plainLabel(toQt(gene.label)), slider, number}) {
            part->setAccessibleName(toQt(gene.label));
            layout->addWidget(part, index % rowsInAColumn, column++);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addWidget(buttons, layout->rowCount(), 0, 1, layout->columnCount());
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted && !changed.genes.empty() ? std::optional(changed)
                                                                        : std::nullopt;
}

} // namespace biotope
