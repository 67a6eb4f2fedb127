#include "interpreter/hosts/system/descriptor.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

namespace inkey::system {

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

std::optional<std::string> readAll(int descriptor, std::size_t limit) {
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    while (bytes.size() <= limit) {
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return std::nullopt;
        if (count > 0) bytes.append(buffer.data(), count);
    }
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
