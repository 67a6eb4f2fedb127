#include "interpreter/hosts/protocol/connection.hpp"

#include <nlohmann/json.hpp>

#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"

namespace inkey::protocol {

Streams standardStreams() {
    const auto read = [](std::chrono::milliseconds patience) -> std::optional<std::string> {
        if (system::isInterrupted()) return std::nullopt;
        return system::inputArrivesWithin(patience) ? system::readInput() : "";
    };
    return {read, system::writeOutput};
}

std::optional<Delivery> Connection::receive(std::chrono::milliseconds patience) {
    std::optional<Delivery> delivery = input_.next();
    while (!delivery && await(patience)) delivery = input_.next();
    if (delivery || !isClosed_ || std::exchange(hasEnded_, true) || !input_.isInsideMessage()) return delivery;
    return Delivery{.fault = "the input ended in the middle of a message"};
}

bool Connection::await(std::chrono::milliseconds patience) {
    const std::optional<std::string> bytes = isClosed_ ? std::nullopt : streams_.read(patience);
    isClosed_ = !bytes;
    if (bytes) input_.add(*bytes);
    return bytes && !bytes->empty();
}

void Connection::send(const nlohmann::json& message) const {
    streams_.write(framed(message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)));
}

}  // namespace inkey::protocol
