// Whole reads and writes of an open file or pipe.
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

/// Reads to the end, or stops once it has more than `limit` bytes. These two leave a failure's cause in errno.
std::optional<std::string> readAll(int descriptor, std::size_t limit);
bool writeAll(int descriptor, std::string_view bytes);

}  // namespace inkey::system
