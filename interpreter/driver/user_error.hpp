#pragma once

#include <stdexcept>

namespace inkey::driver {

/// A request that makes no sense. Nothing has changed, and the message is printable and meant for the user.
class UserError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace inkey::driver
