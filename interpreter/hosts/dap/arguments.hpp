// What the adapter shares with the language server, under short names.
#pragma once

#include "interpreter/hosts/protocol/arguments.hpp"
#include "interpreter/hosts/protocol/framing.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"

namespace inkey::dap {

using protocol::Arguments;
using protocol::Delivery;
using protocol::framed;
using protocol::Json;
using protocol::kLargestInteger;
using protocol::parseMessage;
using protocol::Unframer;

}  // namespace inkey::dap
