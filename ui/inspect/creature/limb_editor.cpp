#include "ui/inspect/creature/limb_editor.h"
#include "core/body/stroke.h"
#include "ui/widgets/body_view.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

namespace biotope {

LimbEditor::LimbEditor(QWidget* parent, const Body& body, Colour colour, double frequency)
    : QDialog(parent), m_limbs(body.limbs()), m_colour(colour), m_frequency(frequency),
      m_view(new BodyView), m_figures(hintLabel()), m_table(new QTableWidget),
      m_add(new QPushButton(tr("Add a Limb")))
{
    setWindowTitle(tr("Edit Limbs"));
    QStringList headings{tr("Hangs from"), tr("Paired")};
    for (const Limb::Number& number : Limb::numbers) {
        headings << toQt(translated(number.label));
    }
    m_table->setColumnCount(int(headings.size()) + 1);
    m_table->setHorizontalHeaderLabels(headings << QString());
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(m_table->columnCount() - 1,
                                                      QHeaderView::ResizeToContents);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setAccessibleName(tr("Limbs"));
    m_view->setMinimumHeight(190);
    m_add->setObjectName("addLimb");
    m_add->setAutoDefault(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->addButton(m_add, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_view);
    layout->addWidget(m_figures);
    layout->addWidget(m_table, 1);
    layout->addWidget(buttons);
    resize(780, 580);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A little later in phase than the last, which carries a wave on.
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_limbs.push_back({.parent = m_limbs.size() - 1,
                           .amplitude = 0.6F,
                           .phase = wrappedAngle(m_limbs.back().phase - 1)});
        fillTable();
    });
    fillTable();
}

void LimbEditor::fillTable()
{
    m_table->setRowCount(0);
    m_table->setRowCount(int(m_limbs.size()));
    QStringList names{tr("Head")};
    for (size_t limb = 0; limb < m_limbs.size(); ++limb) {
        addCells(limb);
        names << toQt(toText(limb + 1));
    }
    m_table->setVerticalHeaderLabels(names.first(qsizetype(m_limbs.size())));
    m_add->setEnabled(m_limbs.size() < Body::maxLimbs);
    showBody();
}

void LimbEditor::addCells(size_t limb)
{
    int column = 0;
    // The head has only a length.
    const auto place = [&](QWidget* cell, const QString& key, bool ofHeadToo = false) {
        cell->setObjectName(toQt(filled("%1.%2", toStd(key), limb)));
        cell->setAccessibleName(m_table->horizontalHeaderItem(column)->text());
        cell->setEnabled(limb > 0 || ofHeadToo);
        m_table->setCellWidget(int(limb), column++, cell);
    };
    QSpinBox* parent = wholeBox({}, 0, std::max(int(limb) - 1, 0), int(m_limbs[limb].parent));
    parent->setSpecialValueText(tr("Head"));
    connect(parent, &QSpinBox::valueChanged, this, [this, limb](int value) {
        m_limbs[limb].parent = size_t(value);
        showBody();
    });
    place(parent, "parent");
    auto* paired = new QCheckBox;
    paired->setChecked(m_limbs[limb].paired);
    connect(paired, &QCheckBox::toggled, this, [this, limb](bool on) {
        m_limbs[limb].paired = on;
        showBody();
    });
    place(paired, "paired");
    for (const Limb::Number& number : Limb::numbers) {
        auto* box = new QDoubleSpinBox;
        box->setRange(number.range.low, number.range.high);
        box->setSingleStep(number.member == &Limb::length ? 1 : 0.1);
        box->setValue(m_limbs[limb].*number.member);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, limb, &number](double value) {
            m_limbs[limb].*number.member =
                float(std::clamp(value, number.range.low, number.range.high));
            showBody();
        });
        place(box, number.key, number.member == &Limb::length);
    }
    QToolButton* remove = iconButton("remove", tr("Remove this limb"));
    connect(remove, &QToolButton::clicked, this, [this, limb] {
        m_limbs = withoutLimb(m_limbs, limb);
        fillTable();
    });
    place(remove, "remove");
    remove->setAccessibleName(remove->toolTip());
}

void LimbEditor::showBody()
{

    const Glide stroke = wholeStroke(Simd::Scalar, body(), 0, usualGrip);
    m_view->setBody(body(), m_colour, m_frequency);
    const QString speed =
        withLocalDecimals(QString::number(length(stroke.shift) * m_frequency, 'f', 1));
    m_figures->setText((stroke.shift.x >= 0 ? tr("At full effort in usual water it swims %1 u/s "
                                                 "head first, and turns by %2° a second.")
                                            : tr("At full effort in usual water it swims %1 u/s "
                                                 "tail first, and turns by %2° a second."))
                           .arg(speed)
                           .arg(std::round(std::abs(stroke.turn / degree) * m_frequency)));
}

} // namespace biotope
