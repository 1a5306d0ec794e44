#pragma once

#include <QString>
#include <array>

namespace biotope {

struct Language {
    const char* code;
    const char* name;
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                      Language{"es", "Español"},
                                      Language{"pt_BR", "Português (Brasil)"}};

/// An InputError unless a code such as "de" or "pt-BR" names one of them.
void checkLanguage(const QString& code);

/// Before any window is made. With no code it is the preferred language, or else the system's.
void useLanguage(const QString& code);

} // namespace biotope
