// Messages to and from an editor.
#pragma once

#include <chrono>
#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "interpreter/hosts/protocol/framing.hpp"

namespace inkey::protocol {

struct Streams {
    /// What arrives within this time, which may be no bytes. Nothing once the input has ended.
    std::function<std::optional<std::string>(std::chrono::milliseconds)> read;
    std::function<void(std::string_view)> write;
};

/// Standard input and output. An interrupt that has been caught ends the input.
Streams standardStreams();

class Connection {
public:
    explicit Connection(Streams streams, std::size_t largestMessage = kLargestMessage)
        : streams_(std::move(streams)), input_(largestMessage) {}

    /// The next message or fault. Nothing if the editor is silent for this long, or has gone.
    std::optional<Delivery> receive(std::chrono::milliseconds patience);
    /// Gives whether the editor sends more within this time, and keeps that for receive().
    bool await(std::chrono::milliseconds patience);
    /// Whether the editor has gone, and all that it sent has been received.
    bool hasEnded() const { return hasEnded_; }

    void send(const nlohmann::json& message) const;

private:
    Streams streams_;
    Unframer input_;
    bool isClosed_ = false;
    bool hasEnded_ = false;
};

}  // namespace inkey::protocol
