// What the adapter shares with the language server, under short names.
#pragma once

#include "interpreter/debug/breakpoint.hpp"
#include "interpreter/protocol/arguments.hpp"
#include "interpreter/protocol/framing.hpp"

namespace inkey::dap {

using protocol::Arguments;
using protocol::Delivery;
using protocol::framed;
using protocol::Json;
using protocol::kLargestInteger;
using protocol::parseMessage;
using protocol::Unframer;

}  // namespace inkey::dap
