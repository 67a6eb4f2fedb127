// Says which BASIC a text is in, by what each dialect's parser makes of it.
#pragma once

#include <string>
#include <vector>

#include "interpreter/source/layout.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::source {

/// A sign of some dialect, at an offset of the file's text.
struct Sign {
    std::size_t offset = 0;
    std::string message;
};

struct DialectSurvey {
    std::optional<Sign> microsoft;      ///< Why it is Microsoft BASIC. Otherwise its errors are a Spectrum's slips.
    std::optional<Sign> other;          ///< Why it is a BASIC that inkey does not run.
    bool otherIsLikeMicrosoft = false;  ///< But for its lack of line numbers.
    bool parsesAsMicrosoft = true;
};

/// For a text that does not parse as Sinclair BASIC. `sinclair` is that reading, of all its lines or the first.
DialectSurvey surveyDialect(const std::vector<TypedLine>& lines, const std::vector<syntax::Tokenised>& sinclair);

}  // namespace inkey::source
