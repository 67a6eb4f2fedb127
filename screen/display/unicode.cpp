#include "screen/display/unicode.hpp"

#include <iconv.h>

#include <atomic>
#include <bit>
#include <cstdint>
#include <stdexcept>

namespace inkey::screen {
namespace {

constexpr const char* kCodePoints = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

/// Opening a converter takes far longer than using it on a line, so one is kept here for the next use. It is not
/// thread_local, since MinGW frees such an object before it destroys it.
using Spare = std::atomic<iconv_t>;

class Converter {
public:
    Converter(const char* from, const char* to, Spare* spare)
        : spare_(spare), handle_(spare ? spare->exchange(nullptr) : nullptr) {
        if (!handle_) handle_ = iconv_open(to, from);
        if (reinterpret_cast<std::intptr_t>(handle_) == -1)
            throw std::runtime_error(std::string("this system's iconv cannot convert ") + from + " to " + to);
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() {
        if (spare_) handle_ = spare_->exchange(handle_);
        if (handle_) iconv_close(handle_);
    }

    /// Takes from `in` up to its first fault, and gives the end of what it wrote. `out` has room for `room` bytes.
    char* convert(std::string_view& in, char* out, std::size_t room) {
        char* next = const_cast<char*>(in.data());
        std::size_t left = in.size();
        if (left != 0) iconv(handle_, &next, &left, &out, &room);
        in.remove_prefix(in.size() - left);
        return out;
    }

private:
    Spare* spare_;
    iconv_t handle_;
};

}  // namespace

std::u32string decode(std::string_view bytes, const char* encoding, std::size_t unitSize) {
    static Spare fromUtf8;
    Converter converter(encoding, kCodePoints, std::string_view(encoding) == "UTF-8" ? &fromUtf8 : nullptr);
    std::u32string text(bytes.size() / unitSize, 0);
    std::size_t count = 0;
    while (bytes.size() >= unitSize) {
        char* const out = reinterpret_cast<char*>(&text[count]);
        count += (converter.convert(bytes, out, (text.size() - count) * sizeof(char32_t)) - out) / sizeof(char32_t);
        if (bytes.size() < unitSize) break;
        text[count++] = kInvalidCodePoint;
        bytes.remove_prefix(unitSize);
    }
    text.resize(count);
    return text;
}

std::string encodeUtf8(std::u32string_view text) {
    static Spare toUtf8;
    Converter converter(kCodePoints, "UTF-8", &toUtf8);
    std::string_view codePoints(reinterpret_cast<const char*>(text.data()), text.size() * sizeof(char32_t));
    std::string bytes(codePoints.size(), '\0');
    bytes.resize(converter.convert(codePoints, bytes.data(), bytes.size()) - bytes.data());
    return bytes;
}

std::string encodeUtf8(char32_t codePoint) { return encodeUtf8({&codePoint, 1}); }

int utf8Length(char lead) {
    const int ones = std::countl_one(static_cast<unsigned char>(lead));
    return ones >= 2 && ones <= 4 ? ones : 1;
}

}  // namespace inkey::screen
