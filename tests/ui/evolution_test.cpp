#include "tests/ui/window.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/inspect/family/family_view.h"
#include "ui/inspect/genes/gene_charts.h"
#include "ui/inspect/species/muller_view.h"
#include "ui/widgets/qt_text.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QSvgRenderer>
#include <QTableView>
#include <QTest>
#include <QToolButton>
#include <qcustomplot.h>

namespace biotope {

namespace {

TEST_F(Window, TheFamilyTreeAndTheMullerPlotSelectInTheArena)
{
    open("arena");
    runTo(900);
    press(Qt::Key_3, Qt::ControlModifier);
    until([&] { return frame().pinned.has_value(); }, "the most prolific");
    raise("family");
    auto& family = find<FamilyView>({});
    until([&] { return family.content().tree.rows.size() > 1; }, "the tree");
    const FamilyTree tree = family.content().tree;
    const size_t other = tree.members[tree.rows[0]].id == frame().pinned->key.id ? 1 : 0;
    QTest::mouseClick(&family, Qt::LeftButton, {}, family.tipOf(other).toPoint());
    settle();
    EXPECT_EQ(frame().pinned->key.id, tree.members[tree.rows[other]].id);

    raise("muller");
    auto& muller = find<MullerView>({});
    until([&] { return !muller.content().plot.steps.empty(); }, "the plot");
    for (int y = 5; session.request().scene.highlightedGroup == 0 && y < muller.height(); y += 7) {
        QTest::mouseClick(&muller, Qt::LeftButton, {}, {muller.width() - 2, y});
        settle();
    }
    settle();
    ASSERT_NE(session.request().scene.highlightedGroup, 0);
    EXPECT_EQ(frame().pinned->group, session.request().scene.highlightedGroup);

    answer("=Reds <b>", [&] { press(Qt::Key_F2, Qt::ShiftModifier); });
    until([&] { return !muller.content().names.byKey.empty(); }, "the name");
    EXPECT_THAT(exported(find<QDockWidget>("muller"), "m.csv").toStdString(),
                HasSubstr(",'=Reds <b>,"));
    const QByteArray svg = exported(find<QDockWidget>("muller"), "m.svg");
    EXPECT_TRUE(QSvgRenderer(svg).isValid());
    EXPECT_TRUE(svg.contains("=Reds &lt;b&gt;"));
}

TEST_F(Window, ASpeciesIsNamedInItsTable)
{
    open("vivarium");
    raise("groups");
    auto& table = find<QTableView>({}, &find<QDockWidget>("groups"));
    until([&] { return table.model()->rowCount() > 0; }, "the species");
    const QModelIndex cell = table.model()->index(0, table.model()->columnCount() - 1);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
    type(find<QLineEdit>({}, &table), "Greens");
    until([&] { return cell.data() == "Greens"; }, "the name");
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Window, GenesAreChartedForHuntersAndBreeders)
{
    for (const char* source : {"vivarium", "arena"}) {
        open(source);
        raise("genes");
        int attempt = 0;
        until(
            [&] {
                refreshPanels();
                size_t counted = 0;
                for (const QByteArray& line : exported(find<QDockWidget>("genes"),
                                                       toQt(filled("%1%2.csv", source, ++attempt)))
                                                  .split('\n')) {
                    counted += line.split(',').back().toULong();
                }
                return counted == frame().counts[0];
            },
            "a histogram of all the living");
    }
    auto& plot = find<QCustomPlot>({}, &find<GeneScatter>({}));
    plot.replot();
    const QCPPlottableInterface1D& dots = *plot.plottable()->interface1D();
    const double size = dots.dataMainKey(0);
    QTest::mouseClick(&plot, Qt::LeftButton, {}, dots.dataPixelPosition(0).toPoint());
    settle();
    ASSERT_TRUE(frame().pinned);
    EXPECT_NEAR(frame().pinned->heredity.genes.at("size"), size, 0.05);
}

TEST_F(Window, AChartExportsInThreeForms)
{
    open("arena");
    runTo(30);
    until([&] { return find<TimeChart>("gene.size").latest() == 0.5; }, "the chart");
    const auto& chart = find<TimeChart>("gene.size");
    const QList<QByteArray> lines = exported(chart, "a.csv").trimmed().split('\n');
    EXPECT_EQ(lines.front(), "step,time,hunters.size_min,hunters.size_max,hunters.size_mean,"
                             "hunters.size_q1,hunters.size_q3");
    TestWorld headless(preset("arena"));
    headless.run(30);
    EXPECT_EQ(lines.back().split(',').at(4).toDouble(), headless.statistic("hunters.size_mean"));
    EXPECT_EQ(QImage::fromData(exported(chart, "a.png")).size(), QSize(2400, 1500));
    EXPECT_TRUE(exported(chart, "a.pdf").startsWith("%PDF"));
    const QByteArray svg = exported(chart, "a.svg");
    EXPECT_TRUE(QSvgRenderer(svg).isValid() && svg.contains("<polyline") &&
                svg.contains("Size gene"));
}

TEST_F(Window, CountsOfUnlikeSizeBothLieBetweenLabels)
{
    open("pond");
    runTo(30);
    until([&] { return find<TimeChart>("population").latest() == 0.5; }, "the chart");
    QMenu* menu = find<QToolButton>("chartMenu", &find<TimeChart>("population")).menu();
    Q_EMIT menu->aboutToShow();
    auto& logarithmic = find<QAction>("logarithmic", menu);
    EXPECT_FALSE(logarithmic.isChecked());
    logarithmic.trigger();
    const std::string svg = exported(find<TimeChart>("population"), "a.svg").toStdString();
    for (const char* label : {">100<", ">300<", ">1000<", ">3000<"}) {
        EXPECT_THAT(svg, HasSubstr(label));
    }
}

} // namespace

} // namespace biotope
