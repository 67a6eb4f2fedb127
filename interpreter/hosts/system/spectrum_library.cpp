#include "interpreter/hosts/system/spectrum_library.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdarg>
#include <cstdio>
#include <mutex>
#include <stdexcept>

namespace inkey::system {
namespace {

thread_local std::array<char, 200> lastComplaint{};

libspectrum_error keepComplaint(libspectrum_error /*error*/, const char* format, va_list arguments) {
    std::vsnprintf(lastComplaint.data(), lastComplaint.size(), format, arguments);
    return LIBSPECTRUM_ERROR_NONE;
}

}  // namespace

void startLibspectrum() {
    static std::once_flag once;
    std::call_once(once, [] {
        libspectrum_error_function = keepComplaint;
        libspectrum_init();
    });
    lastComplaint = {};
}

void check(libspectrum_error error, std::string_view what) {
    if (error == LIBSPECTRUM_ERROR_NONE) return;
    // A complaint starts with the name of the library's function.
    std::string_view reason = lastComplaint.data();
    if (const std::size_t colon = reason.find(": "); colon != std::string_view::npos)
        reason.remove_prefix(colon + 2);
    throw std::runtime_error(
        fmt::format("the {} is cut short or corrupt{}{}", what, reason.empty() ? "" : ": ", reason));
}

}  // namespace inkey::system
