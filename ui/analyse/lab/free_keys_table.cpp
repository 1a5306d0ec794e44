#include "ui/analyse/lab/free_keys_table.h"

#include "core/lab/search/search_space.h"
#include "ui/analyse/lab/present_world.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>

namespace biotope {

FreeKeysTable::FreeKeysTable(size_t ticked) : QTableWidget(0, 3), m_ticked(ticked)
{
    setObjectName("free");
    setAccessibleName(tr("Free parameters"));
    setHorizontalHeaderLabels({tr("Free parameters"), tr("From"), tr("To")});
    horizontalHeader()->setMinimumSectionSize(30);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("0.0000") + 14);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setSelectionMode(SingleSelection);
    setEditTriggers(AllEditTriggers);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setFixedHeight(7 * verticalHeader()->defaultSectionSize() + 4);
    // Whoever types a range means to use it.
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
        if (column > 0) {
            item(row, 0)->setCheckState(Qt::Checked);
        }
    });
}

void FreeKeysTable::adopt(const Scenario& scenario)
{
    const Strings telling = slice(SearchSpace::tellingKeys(scenario), 0, m_ticked);
    Entries entries = variableEntries(scenario);
    std::ranges::stable_partition(
        entries, [&](const auto& entry) { return contains(telling, entry.key()); });
    Strings keys(entries.size());
    std::ranges::transform(entries, keys.begin(), &Scenario::Entry::key);
    if (std::exchange(m_keys, keys) == keys) {
        return;
    }
    const QSignalBlocker quiet(this);
    setRowCount(0);
    for (const Scenario::Entry& entry : entries) {
        const int row = rowCount();
        const Parameter& parameter = *entry.parameter;
        auto* name = new QTableWidgetItem(toQt(entry.title()));
        name->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
        name->setCheckState(contains(telling, entry.key()) ? Qt::Checked : Qt::Unchecked);
        name->setToolTip(
            plainTip(toQt(entry.title() + '\n' + translated(parameter.help) + '\n' + entry.key())));
        insertRow(row);
        setItem(row, 0, name);

        // The far end of a count's slider may be millions of agents.
        const Range range = parameter.key == "count" && entry.value > 0
                                ? Range{std::floor(entry.value / 2),
                                        std::min(2 * entry.value, parameter.allowed.high)}
                                : SearchSpace::usualRange(parameter);
        setItem(row, 1, new QTableWidgetItem(withLocalDecimals(toQt(parameter.text(range.low)))));
        setItem(row, 2, new QTableWidgetItem(withLocalDecimals(toQt(parameter.text(range.high)))));
    }
}

Strings FreeKeysTable::free() const
{
    Strings ranges;
    for (int row = 0; row < rowCount(); ++row) {
        const auto end = [&](int column) {
            const QString text = item(row, column)->text().trimmed();
            const auto number = typedNumber(text, locale());
            return number ? toText(*number) : toStd(text);
        };
        if (item(row, 0)->checkState() == Qt::Checked) {
            ranges.push_back(filled("%1=%2:%3", m_keys[size_t(row)], end(1), end(2)));
        }
    }
    if (ranges.empty()) {
        throw InputError("%1", tr("Tick at least one parameter."));
    }
    return ranges;
}

} // namespace biotope
