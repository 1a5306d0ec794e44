#include "core/platform/file.h"
#include "core/platform/file_system.h"
#include "core/text/text.h"

#include <cerrno>
#include <system_error>

namespace biotope {

std::string describeSystemError(int error)
{
    return error == ENOSPC    ? Text::tr("the disk is full")
           : error == ETXTBSY ? Text::tr("another program has it open")
                              : std::generic_category().message(error);
}

bool File::check(bool done)
{
    m_error = done || m_error != 0 ? m_error : errno;
    return done;
}

std::string File::failure() const
{
    return m_error == 0 ? std::string() : describeSystemError(m_error);
}

bool File::lackedRoom() const
{
    return meansNoRoom(m_error);
}

std::string File::read(size_t bytes)
{
    std::string part(isOpen() ? bytes : 0, 0);
    if (!part.empty()) {
        part.resize(std::fread(part.data(), 1, bytes, m_file.get()));
        check(std::ferror(m_file.get()) == 0);
    }
    return part;
}

std::string File::readLine(size_t maxBytes)
{
    std::string line;
    for (int byte = 0; isOpen() && byte != '\n' && line.size() < maxBytes &&
                       (byte = std::getc(m_file.get())) != EOF;) {
        line += char(byte);
    }
    return line;
}

bool File::write(std::string_view bytes)
{
    return isOpen() &&
           (bytes.empty() || check(std::fwrite(bytes.data(), bytes.size(), 1, m_file.get()) == 1));
}

bool File::flush()
{
    return isOpen() && check(std::fflush(m_file.get()) == 0);
}

std::uint64_t File::position() const
{
    return isOpen() ? std::uint64_t(ftello(m_file.get())) : 0;
}

bool File::seek(std::uint64_t position)
{
    return isOpen() && check(fseeko(m_file.get(), off_t(position), SEEK_SET) == 0);
}

int File::descriptor() const
{
    return fileno(m_file.get());
}

} // namespace biotope
