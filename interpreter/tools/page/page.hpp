// A program as one web page that plays it.
#pragma once

#include <string_view>

#include "interpreter/convert/convert.hpp"

namespace inkey::page {

/// `pageTemplate` is the page as screen/web builds it: whole, but for its program.
convert::Converted convertToPage(const source::Contents& contents, std::string_view pageTemplate,
                                 const convert::ConvertOptions& options);

}  // namespace inkey::page
