#include "ui/widgets/language.h"
#include "core/text/error.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace biotope {

namespace {

const Language* languageOf(const QLocale& locale)
{
    const auto found = std::ranges::find(languages, locale.language(), [](const Language& known) {
        return QLocale(known.code).language();
    });
    return found != languages.end() ? &*found : nullptr;
}

} // namespace

void checkLanguage(const QString& code)
{
    if (!code.isEmpty() && languageOf(QLocale(code)) == nullptr) {
        QStringList codes;
        for (const Language& known : languages) {
            codes << known.code;
        }
        throw InputError("--lang cannot be \"%1\"; choose from %2", toStd(code),
                         toStd(codes.join(", ")));
    }
}

void useLanguage(const QString& code)
{
    static constexpr Text::Language forEngine{
        [](const char* context, const char* english) {
            return toStd(QCoreApplication::translate(context, english));
        },
        [](double value, int digits) { return toStd(QLocale().toString(value, 'g', digits)); }};
    Text::install(forEngine);

    const QString chosen = code.isEmpty() ? preferences().value("language").toString() : code;
    if (!chosen.isEmpty()) {
        QLocale::setDefault(QLocale(chosen));
    }
    qDeleteAll(qApp->findChildren<QTranslator*>());
    const Language* language = languageOf(QLocale(QLocale().uiLanguages().value(0)));
    if (language == nullptr) {
        return;
    }
    for (const QString& prefix : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                  QString(":/i18n/biotope_")}) {
        if (auto* translator = new QTranslator(qApp); translator->load(prefix + language->code)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace biotope
