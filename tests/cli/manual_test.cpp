#include "tests/cli/program.h"
#include "ui/widgets/qt_text.h"

#include <QDir>
#include <QRegularExpression>

namespace biotope {

namespace {

TEST_F(Cli, TheParameterPageIsWhatTheDeclarationsSay)
{
    EXPECT_EQ(cli("reference").out, contentsOf(SOURCE_FOLDER "/docs/parameters.md"))
        << "run: biotope-cli reference > docs/parameters.md";
}

TEST_F(Cli, TheManualsNameEveryFlag)
{
    const std::string page = contentsOf(SOURCE_FOLDER "/docs/command-line.md");
    const std::string manPage =
        replaced(contentsOf(SOURCE_FOLDER "/resources/man/biotope-cli.1"), "\\-", "-");
    for (const char* command : {"run", "sweep", "contest", "brain eval", "brain draw"}) {
        for (const auto& flag : QRegularExpression("--(?!help)[a-z]+")
                                    .globalMatch(QByteArray::fromStdString(
                                        cli(command + std::string(" --help")).out))) {
            EXPECT_TRUE(contains(page, toStd(flag.captured())) &&
                        contains(manPage, toStd(flag.captured())))
                << flag.captured().toStdString();
        }
    }
}

TEST(Manual, HasNoBrokenLink)
{
    QFileInfoList pages = QDir(SOURCE_FOLDER "/docs").entryInfoList({"*.md"});
    for (const QFileInfo& page : pages << QFileInfo(SOURCE_FOLDER "/README.md")) {
        for (const auto& link :
             QRegularExpression(R"(\]\((?!http)([^)#]+))")
                 .globalMatch(QByteArray::fromStdString(contentsOf(toStd(page.filePath()))))) {
            EXPECT_TRUE(page.dir().exists(link.captured(1)))
                << page.fileName().toStdString() << ": " << link.captured(1).toStdString();
        }
    }
}

} // namespace

} // namespace biotope
