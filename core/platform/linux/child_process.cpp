#include "core/platform/child_process.h"
#include "core/platform/paths.h"
#include "core/platform/system.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace biotope {

struct ChildProcess::Running {
    /// Waits until there is something to read or, if `toWrite`, room to write. False at the end.
    bool listen(bool toWrite);

    pid_t process = 0;
    int channel = -1; ///< Its standard input and its standard error.
    std::string errors;
};

bool ChildProcess::isInstalled(const std::string& program)
{
    return std::ranges::any_of(split(environmentVariable("PATH").value_or(""), ':'),
                               [&](const std::string& folder) {
                                   const std::string path = pathIn(folder, program);
                                   return isPlainFile(path) && access(path.c_str(), X_OK) == 0;
                               });
}

ChildProcess::ChildProcess(Strings words) : m_child(std::make_unique<Running>())
{
    // Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return;
    }
    m_child->channel = ends[0];
    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDERR_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, nullDevice, O_WRONLY, 0);

    // A terminal signals a whole session, and a batch system every process of a job.
    sigset_t stops{};
    sigemptyset(&stops);
    for (const int stop : {SIGINT, SIGTERM, SIGHUP, SIGXCPU}) {
        sigaddset(&stops, stop);
    }
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &stops);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    if (posix_spawnp(&m_child->process, arguments[0], &files, &attributes, arguments.data(),
                     environ) != 0) {
        m_child->process = 0;
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
}

ChildProcess::~ChildProcess()
{
    if (m_child->process != 0) {
        kill(m_child->process, SIGKILL);
        waitpid(m_child->process, nullptr, 0);
    }
    close(m_child->channel);
}

bool ChildProcess::Running::listen(bool toWrite)
{
    pollfd wanted{channel, short(toWrite ? POLLIN | POLLOUT : POLLIN), 0};
    poll(&wanted, 1, -1);
    std::array<char, 4096> part{};
    const ssize_t length = recv(channel, part.data(), part.size(), MSG_DONTWAIT);
    if (length > 0 && errors.size() < part.size()) {
        errors.append(part.data(), size_t(length));
    }
    return length > 0 || (length < 0 && (errno == EAGAIN || errno == EINTR));
}

bool ChildProcess::write(std::string_view bytes)
{
    while (!bytes.empty() && m_child->process != 0 && m_child->listen(true)) {
        const ssize_t sent =
            send(m_child->channel, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN && errno != EINTR) {
            break;
        }
        bytes.remove_prefix(size_t(std::max<ssize_t>(sent, 0)));
    }
    return bytes.empty();
}

ChildProcess::Exit ChildProcess::finish()
{
    int status = -1;
    if (m_child->process != 0) {
        shutdown(m_child->channel, SHUT_WR);
        while (m_child->listen(false)) {
        }
        while (waitpid(m_child->process, &status, 0) < 0 && errno == EINTR) {
        }
        m_child->process = 0;
    }
    return {status == 0, m_child->errors};
}

} // namespace biotope
