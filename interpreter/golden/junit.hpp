#pragma once

#include <string>
#include <vector>

#include "interpreter/golden/judge.hpp"

namespace inkey::golden {

/// JUnit XML. There is a verdict for each test.
std::string junitOf(const std::vector<Test>& tests, const std::vector<Verdict>& verdicts);

}  // namespace inkey::golden
