#include "ui/arena/surface.h"
#include "ui/theme.h"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    biotope::chooseOpenGlFormat();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("biotope");
    biotope::applyTheme(biotope::Theme::Dark);
    return RUN_ALL_TESTS();
}
