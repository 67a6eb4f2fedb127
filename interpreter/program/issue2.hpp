#pragma once

#include <optional>

#include "interpreter/program/outline.hpp"

namespace inkey::program {

/// An IN of the keyboard, if the program compares those only with what an Issue 2 Spectrum gives, such as 254.
std::optional<StepIndex> findIssue2Keys(const Outline& outline);

}  // namespace inkey::program
