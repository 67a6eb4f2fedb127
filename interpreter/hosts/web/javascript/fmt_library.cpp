// The compiled part of fmt, which Emscripten does not have. Left in the headers, it would add four seconds to every
// batch of sources.
#include <fmt/format-inl.h>

namespace fmt::detail {

template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);

}  // namespace fmt::detail
