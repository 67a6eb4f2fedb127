// The envelope of both of the editors' protocols: a Content-Length header, a blank line, then that many bytes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inkey::protocol {

constexpr std::size_t kLargestMessage = std::size_t{1} << 20;
constexpr std::size_t kLargestHeader = 1024;

std::string framed(std::string_view content);

struct Delivery {
    std::string content;
    std::string fault;  ///< If there is one, there is no content.
};

/// Cuts a stream into messages, however it arrives. After a fault it goes on from the next Content-Length.
class Unframer {
public:
    explicit Unframer(std::size_t largestMessage = kLargestMessage) : largestMessage_(largestMessage) {}

    void add(std::string_view bytes);
    /// Nothing until a whole message, or a fault, has arrived.
    std::optional<Delivery> next();
    bool isInsideMessage() const { return !isLost_ && !rest().empty(); }

private:
    std::string_view rest() const { return std::string_view(buffer_).substr(at_); }
    void findStart();
    Delivery giveUp(std::string fault);

    std::size_t largestMessage_;
    std::string buffer_;
    std::size_t at_ = 0;
    bool isLost_ = false;
};

}  // namespace inkey::protocol
