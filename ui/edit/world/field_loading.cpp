#include "ui/edit/world/field_loading.h"
#include "core/io/export/field_file.h"
#include "core/io/tables/table_file.h"
#include "core/run/run.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"

#include <QInputDialog>

namespace biotope {

void loadField(Session& session, QWidget& window, const QString& path,
               const std::function<void()>& asZone)
{
    QStringList choices =
        toQt(session.frame() ? fillableNames(*session.frame()->scenario) : Strings());
    const QString zone = toQt(Text::tr("A new zone"));
    if (asZone) {
        choices << zone;
    }
    if (choices.isEmpty()) {
        showProblem(&window, toQt(filled(Text::tr("%1: this world has no Field to load it into"),
                                         toStd(path))));
        return;
    }
    bool isChosen = true;
    const QString chosen =
        choices.size() == 1
            ? choices.front()
            : QInputDialog::getItem(&window, toQt(Text::tr("Load a Field")),
                                    toQt(Text::tr("What is to take the file's values?")), choices,
                                    0, false, &isChosen);
    if (isChosen && chosen == zone) {
        asZone();
    } else if (isChosen) {
        using Outcome = std::variant<SetField, QString>;
        session.ask(
            &window,
            [path, chosen](const Run& run) -> Outcome {
                try {
                    return fillingOf(run.world(), toStd(chosen), readRaster(toStd(path)));
                } catch (const Error& error) {
                    return toQt(error.message());
                }
            },
            [&session, &window](const Outcome& outcome) {
                if (const auto* command = std::get_if<SetField>(&outcome)) {
                    session.apply(*command);
                } else {
                    showProblem(&window, std::get<QString>(outcome));
                }
            });
    }
}

void askAndLoadField(Session& session, QWidget& window)
{
    const std::string filter =
        filled(Text::tr("Tables, pictures and patterns (%1)"), "*." + joined(rasterEndings, " *."));
    if (const QString path = askForInputPath(&window, toQt(Text::tr("Load a Field")), toQt(filter));
        !path.isEmpty()) {
        loadField(session, window, path);
    }
}

} // namespace biotope
