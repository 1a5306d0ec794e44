#include "core/platform/child_process.h"
#include "core/platform/paths.h"
#include "core/platform/system.h"
#include "core/platform/windows/win32.h"

#include <array>
#include <mutex>

namespace biotope {
namespace {

/// Beside Biotope or on the path, but never in the working folder, which may hold anybody's files.
std::string programPath(const std::string& program)
{
    const std::string folders = programFolder() + ';' + environmentVariable("PATH").value_or("");
    for (const std::string& folder : splitSkippingEmpty(replaced(folders, "\"", ""), ';')) {
        if (const std::string path = pathIn(folder, program + ".exe"); isPlainFile(path)) {
            return path;
        }
    }
    return {};
}

/// So that the C runtime reads it back as one argument.
std::string quotedWord(const std::string& word)
{
    std::string text = "\"";
    size_t slashes = 0;
    for (const char letter : word) {
        text.append(letter == '"' ? slashes + 1 : 0, '\\');
        text += letter;
        slashes = letter == '\\' ? slashes + 1 : 0;
    }
    return text.append(slashes, '\\') + '"';
}

} // namespace

struct ChildProcess::Running {
    win32::Handle process = win32::owned(nullptr);
    win32::Handle input = win32::owned(nullptr);
    /// Unlike a pipe, it never fills and stops the child.
    File errors = File::temporary(temporaryFolder());
};

bool ChildProcess::isInstalled(const std::string& program)
{
    return !programPath(program).empty();
}

ChildProcess::ChildProcess(Strings words) : m_child(std::make_unique<Running>())
{
    std::array<HANDLE, 2> ends{};
    if (!m_child->errors.isOpen() || CreatePipe(&ends[0], &ends[1], nullptr, 1 << 20) == 0) {
        return;
    }
    const win32::Handle reading = win32::owned(ends[0]);
    m_child->input.reset(ends[1]);
    const win32::Handle nowhere = win32::openShared(nullDevice, GENERIC_WRITE, OPEN_EXISTING);
    STARTUPINFOW start{.cb = sizeof(start),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = reading.get(),
                       .hStdOutput = nowhere.get(),
                       .hStdError = win32::handleOf(m_child->errors.descriptor())};
    const auto inherit = [&](DWORD flag) {
        for (const HANDLE handle : {start.hStdInput, start.hStdOutput, start.hStdError}) {
            SetHandleInformation(handle, HANDLE_FLAG_INHERIT, flag);
        }
    };
    const std::wstring program = win32::wide(programPath(words.front()));
    std::ranges::transform(words, words.begin(), quotedWord);
    std::wstring line = win32::wide(joined(words, " "));

    // Another child must not get this one's pipe, or this one would never see its end.
    static std::mutex starting;
    const std::scoped_lock alone(starting);
    inherit(HANDLE_FLAG_INHERIT);
    // With a console of its own, it does not hear Ctrl-C.
    if (PROCESS_INFORMATION made{};
        CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                       nullptr, nullptr, &start, &made) != 0) {
        CloseHandle(made.hThread);
        m_child->process.reset(made.hProcess);
    }
    inherit(0);
}

ChildProcess::~ChildProcess()
{
    if (m_child->process) {
        TerminateProcess(m_child->process.get(), 1);
        WaitForSingleObject(m_child->process.get(), INFINITE);
    }
}

bool ChildProcess::write(std::string_view bytes)
{
    for (DWORD sent = 0;
         !bytes.empty() && m_child->process &&
         WriteFile(m_child->input.get(), bytes.data(),
                   DWORD(std::min<size_t>(bytes.size(), 1 << 20)), &sent, nullptr) != 0;) {
        bytes.remove_prefix(sent);
    }
    return bytes.empty();
}

ChildProcess::Exit ChildProcess::finish()
{
    DWORD status = 1;
    m_child->input.reset();
    if (m_child->process) {
        WaitForSingleObject(m_child->process.get(), INFINITE);
        GetExitCodeProcess(m_child->process.get(), &status);
        m_child->process.reset();
    }
    m_child->errors.seek(0);
    return {status == 0, replaced(m_child->errors.read(4096), "\r\n", '\n')};
}

} // namespace biotope
