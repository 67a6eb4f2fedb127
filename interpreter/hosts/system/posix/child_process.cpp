#include "interpreter/hosts/system/child_process.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <system_error>

#include "interpreter/hosts/system/posix/descriptor.hpp"

namespace inkey::system {
namespace {

constexpr int kThrew = 3;

[[noreturn]] void beChild(std::string_view request, std::chrono::seconds limit, int out) {
    const rlimit noCoreFile{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCoreFile);
    ::close(STDERR_FILENO);
    std::signal(SIGALRM, SIG_DFL);
    ::alarm(limit.count());
    try {
        ::_exit(writeAll(out, childsWork(request)) ? 0 : 1);
    } catch (const std::exception& error) {
        ::_exit(writeAll(out, error.what()) ? kThrew : 1);
    }
}

}  // namespace

std::optional<std::string> inChildProcess(std::string_view request, std::chrono::seconds limit) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    const Descriptor in(ends[0]);
    const pid_t child = ::fork();
    if (child == 0) beChild(request, limit, ends[1]);
    const int cause = errno;
    ::close(ends[1]);
    if (child < 0) throw std::system_error(cause, std::generic_category(), "cannot start a process");

    std::string answer;
    while (const std::optional<std::string> more = readSome(in.get())) answer += *more;
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (WIFEXITED(status) && WEXITSTATUS(status) == kThrew) throw std::runtime_error(answer);
    return status == 0 ? std::optional(answer) : std::nullopt;
}

std::string temporaryFileOf(std::string_view bytes) {
    std::FILE* const file = std::tmpfile();
    if (!file || !writeAll(fileno(file), bytes)) throw std::runtime_error("cannot make a temporary copy of it");
    ::lseek(fileno(file), 0, SEEK_SET);
    return "/dev/fd/" + std::to_string(fileno(file));
}

int ownProcess() { return ::getpid(); }
bool isAlive(int process) { return ::kill(process, 0) == 0 || errno != ESRCH; }

}  // namespace inkey::system
