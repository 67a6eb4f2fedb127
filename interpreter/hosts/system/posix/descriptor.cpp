#include "interpreter/hosts/system/posix/descriptor.hpp"

#include <unistd.h>

#include <cerrno>

namespace inkey::system {

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

std::optional<std::string> readSome(int descriptor, std::size_t most) {
    std::string bytes(most, '\0');
    const ssize_t count = ::read(descriptor, bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) return std::nullopt;
    bytes.resize(count < 0 ? 0 : count);
    return bytes;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(count);
    }
    return true;
}

}  // namespace inkey::system
