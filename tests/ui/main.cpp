#include "ui/arena/surface.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/user_folder.h"

#include <QApplication>
#include <QSettings>

#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    biotope::chooseOpenGlFormat();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("biotope");
    biotope::applyTheme(biotope::Theme::Dark);
    if (qEnvironmentVariableIsSet("BIOTOPE_TEST_OPENGL")) {
        biotope::preferences().setValue("opengl", true);
    }
    return RUN_ALL_TESTS();
}
