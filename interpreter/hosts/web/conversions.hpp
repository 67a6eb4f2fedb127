// The files that the playground opens and offers. Each function throws driver::UserError.
#pragma once

#include <string>

#include "interpreter/hosts/web/program_file.hpp"

namespace inkey::web {

struct Converted {
    Bytes bytes;
    std::string warnings;
};

/// Such as ".bas or .tap".
std::string formatsThatOpen();
/// As UTF-8 to edit. Text is kept as it was written, mistakes and all.
Converted asText(const NamedFile& file);
Converted asTape(const ProgramFile& file);
Converted asPage(const ProgramFile& file, const std::string& pageTemplate);

}  // namespace inkey::web
