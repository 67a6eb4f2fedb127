// Reads and writes of an open file or pipe.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace inkey::system {

/// Closes its file. A negative number is a file that failed to open.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int get() const { return number_; }

private:
    int number_;
};

/// Nothing at the end, or after a failure. A signal may cut it short with no bytes.
std::optional<std::string> readSome(int descriptor, std::size_t most = 1 << 16);
/// Leaves a failure's cause in errno.
bool writeAll(int descriptor, std::string_view bytes);

}  // namespace inkey::system
